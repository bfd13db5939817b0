import { Field } from './fields';

/** The number that a field holds, or null if the field is empty. */
export const numberIn = (text: string) => (text.trim() ? Number(text) : null);

interface NumberProps {
  label: string;
  name: string;
  hint?: string;
  allowsFraction?: boolean;
  required?: boolean;
}

/**
 * A text input, because `type="number"` reports a mistyped number as empty, which would remove a limit. It checks only that
 * the text reads as a number. The server checks the range, and the form shows its refusal at this field.
 */
export function NumberField({ allowsFraction, ...field }: NumberProps) {
  function check(text: string) {
    const number = numberIn(text);
    const isWritten = (allowsFraction ? /^\d+(\.\d+)?$/ : /^\d+$/).test(text.trim());
    // JSON would send an infinite number as null, which also removes a limit.
    if (number === null || (isWritten && Number.isFinite(number))) return undefined;
    return allowsFraction ? 'Give a number, such as 2 or 0.5.' : 'Give a whole number, in digits only.';
  }
  return <Field {...field} inputMode={allowsFraction ? 'decimal' : 'numeric'} check={check} />;
}
