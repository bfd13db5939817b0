import { useFieldArray } from 'react-hook-form';
import { invalid } from '../api/errors';
import { Field } from './fields';

/** One key and value of metadata: a row in the form's field `pairs`. */
export type Pair = Record<'name' | 'value', string>;

export const toPairs = (metadata: Record<string, string>): Pair[] =>
  Object.entries(metadata).map(([name, value]) => ({ name, value }));

export function toMetadata(pairs: Pair[]) {
  const metadata = new Map<string, string>();
  pairs.forEach(({ name, value }, index) => {
    if (!name.trim() && !value.trim()) return;
    if (!name.trim()) throw invalid(`pairs.${index}.name`, 'Give this value a key.');
    if (metadata.has(name.trim())) throw invalid(`pairs.${index}.name`, 'This key is used twice.');
    metadata.set(name.trim(), value);
  });
  return Object.fromEntries(metadata);
}

/**
 * For `placed()`: finds the row that an issue with `metadata` is about. The server does not say which key it refused, so
 * such an issue goes to the longest. Any other issue with the whole goes to the last row.
 */
export const metadataField = (pairs: Pair[]) => (field: string, message: string) => {
  if (!field.startsWith('metadata')) return false;
  const keys = pairs.map(({ name }) => name.trim());
  const index = keys.findIndex((key) => field === `metadata.${key}`);
  if (index >= 0) return `pairs.${index}.value`;
  const lengths = keys.map((key) => key.length);
  return `pairs.${message.startsWith('each key') ? lengths.indexOf(Math.max(...lengths)) : keys.length - 1}.name`;
};

/** For `placed()`: names the subject of a limit on the metadata as a whole, which is shown beside a single row. */
export const ofMetadata = (field: string, message: string) =>
  field === 'metadata' && message.startsWith('can ') ? `The metadata ${message}` : message;

export function MetadataFields({ hint }: { hint: string }) {
  const { fields, append } = useFieldArray<{ pairs: Pair[] }>({ name: 'pairs' });
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} className="field-pair">
          <Field label={`Key ${index + 1}`} name={`pairs.${index}.name`} />
          <Field label={`Value ${index + 1}`} name={`pairs.${index}.value`} />
        </div>
      ))}
      <div className="row">
        <button type="button" className="button" onClick={() => append({ name: '', value: '' })}>
          Add metadata
        </button>
        <small className="muted">{hint} Empty a row to remove it.</small>
      </div>
    </>
  );
}
