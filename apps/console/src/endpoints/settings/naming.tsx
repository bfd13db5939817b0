import { useFieldArray } from 'react-hook-form';
import { invalid } from '../../api/errors';
import { Field } from '../../ui/fields';
import { Chips } from '../../ui/page';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { Setting } from './setting';

type Pair = Record<'name' | 'value', string>;
type Values = { uid: string; pairs: Pair[] };

const checkUid = (text: string) =>
  /^[\w.:@-]{0,256}$/.test(text.trim())
    ? undefined
    : 'Use up to 256 letters, digits and _ - . : @, with no spaces or accents.';

export function UidField() {
  return (
    <Field
      label="Short name"
      name="uid"
      placeholder="Optional"
      check={checkUid}
      hint="Shown in lists. The API takes it, as uid, in place of the id."
    />
  );
}

function toMetadata(pairs: Pair[]) {
  const metadata = new Map<string, string>();
  pairs.forEach(({ name, value }, index) => {
    if (!name.trim() && !value.trim()) return;
    if (!name.trim()) throw invalid(`pairs.${index}.name`, 'Give this value a key.');
    if (metadata.has(name.trim())) throw invalid(`pairs.${index}.name`, 'This key is used twice.');
    metadata.set(name.trim(), value);
  });
  return Object.fromEntries(metadata);
}

function PairFields() {
  const { fields, append } = useFieldArray<Values>({ name: 'pairs' });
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
        <small className="muted">Your own notes, never sent. Empty a row to remove it.</small>
      </div>
    </>
  );
}

export function Naming(props: EndpointProps) {
  const { uid, metadata } = props.endpoint;
  const pairs = Object.entries(metadata).map(([name, value]) => ({ name, value }));
  const shown = [...(uid ? [uid] : []), ...pairs.map(({ name, value }) => `${name}: ${value}`)];
  const placeIn = (typed: Pair[]) => (field: string) => {
    const index = typed.findIndex(({ name }) => field === `metadata.${name.trim()}`);
    return field !== 'uid' && (index < 0 ? `pairs.${typed.length - 1}.name` : `pairs.${index}.value`);
  };
  return (
    <Setting title="Name and metadata" value={shown.length > 0 && <Chips items={shown} />}>
      <EditButton
        {...props}
        title="Edit name and metadata"
        initial={{ uid: uid ?? '', pairs }}
        run={async (values: Values, save) =>
          save({ uid: values.uid.trim() || null, metadata: toMetadata(values.pairs) }).catch(
            placed(placeIn(values.pairs)),
          )
        }
      >
        <UidField />
        <PairFields />
      </EditButton>
    </Setting>
  );
}
