import { Field } from '../../ui/fields';
import { MetadataFields, metadataField, ofMetadata, type Pair, toMetadata, toPairs } from '../../ui/metadata-fields';
import { Chips } from '../../ui/page';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { Setting } from './setting';

type Values = { uid: string; pairs: Pair[] };

export function UidField() {
  return (
    <Field
      label="Short name"
      name="uid"
      placeholder="Optional"
      hint="Shown in lists. The API takes it, as uid, in place of the id."
    />
  );
}

export function Naming(props: EndpointProps) {
  const { uid, metadata } = props.endpoint;
  const pairs = toPairs(metadata);
  const shown = [...(uid ? [uid] : []), ...pairs.map(({ name, value }) => `${name}: ${value}`)];
  return (
    <Setting title="Name and metadata" value={shown.length > 0 && <Chips items={shown} />}>
      <EditButton
        {...props}
        title="Edit name and metadata"
        initial={{ uid: uid ?? '', pairs }}
        run={async (values: Values, save) =>
          save({ uid: values.uid.trim() || null, metadata: toMetadata(values.pairs) }).catch(
            placed(metadataField(values.pairs), ofMetadata),
          )
        }
      >
        <UidField />
        <MetadataFields hint="Your own notes, never sent." />
      </EditButton>
    </Setting>
  );
}
