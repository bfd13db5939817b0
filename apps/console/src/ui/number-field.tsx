import { Field } from './fields';

/** Above every setting's range. A number far beyond it loses digits, or becomes null in JSON, which would remove a limit. */
const TOO_LARGE = 1e12;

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
 * the text reads as a usable number. The server checks the range, and the form shows its refusal at this field.
 */
export function NumberField({ allowsFraction, ...field }: NumberProps) {
  function check(text: string) {
    const number = numberIn(text);
    const isWritten = (allowsFraction ? /^\d+(\.\d+)?$/ : /^\d+$/).test(text.trim());
    if (number === null) return undefined;
    if (isWritten) return number < TOO_LARGE ? undefined : 'This number is too large.';
    return allowsFraction ? 'Give a number, such as 2 or 0.5.' : 'Give a whole number, in digits only.';
  }
  return <Field {...field} inputMode={allowsFraction ? 'decimal' : 'numeric'} check={check} />;
}
