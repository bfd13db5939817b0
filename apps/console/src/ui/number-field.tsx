import { formatCount } from '../text/format';
import { Field } from './fields';

/** Null for an empty field. */
export const numberIn = (text: string) => (text.trim() ? Number(text) : null);

interface NumberProps {
  label: string;
  name: string;
  hint?: string;
  range: [least: number, most: number];
  allowsFraction?: boolean;
  required?: boolean;
}

/** Text, since a browser gives a mistyped number as an empty one, which would remove a limit. */
export function NumberField({ range: [least, most], allowsFraction, ...field }: NumberProps) {
  function check(text: string) {
    const number = numberIn(text);
    const isWritten = (allowsFraction ? /^\d+(\.\d+)?$/ : /^\d+$/).test(text.trim());
    if (number === null || (isWritten && number >= least && number <= most)) return undefined;
    return `Give a ${allowsFraction ? '' : 'whole '}number from ${least} to ${formatCount(most)}.`;
  }
  return <Field {...field} inputMode={allowsFraction ? 'decimal' : 'numeric'} check={check} />;
}
