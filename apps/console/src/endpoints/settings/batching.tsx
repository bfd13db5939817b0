import { BATCH_DEFAULTS } from '@hookseal/sender/browser/internal';
import { useWatch } from 'react-hook-form';
import { formatCount, plural } from '../../text/format';
import { Checkbox } from '../../ui/fields';
import { NumberField } from '../../ui/number-field';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { Setting } from './setting';

const KIB = 1024;

type Values = Record<'events' | 'kib' | 'seconds', string> & { isOn: boolean };

const toBatch = ({ isOn, events, kib, seconds }: Values) =>
  isOn ? { maxEvents: Number(events), maxBytes: Math.round(Number(kib) * KIB), maxWaitSeconds: Number(seconds) } : null;

const FIELDS = new Map([
  ['batch.maxEvents', 'events'],
  ['batch.maxBytes', 'kib'],
  ['batch.maxWaitSeconds', 'seconds'],
]);

/** The server counts the size in bytes, and the field in KiB. */
const inKib = (field: string, message: string) =>
  field === 'batch.maxBytes' ? message.replace(/\d+$/, (bytes) => `${Number(bytes) / KIB} KiB`) : message;

const byField = placed((field) => FIELDS.get(field) ?? 'isOn', inKib);

function BatchFields() {
  return (
    useWatch({ name: 'isOn' }) && (
      <>
        <div className="field-pair">
          <NumberField label="Most events" name="events" required />
          <NumberField label="Largest size, in KiB" name="kib" allowsFraction required />
        </div>
        <NumberField label="Longest wait, in seconds" name="seconds" allowsFraction required />
      </>
    )
  );
}

export function Batching(props: EndpointProps) {
  const { batch, transform, scheme } = props.endpoint;
  const { maxEvents, maxBytes, maxWaitSeconds } = batch ?? BATCH_DEFAULTS;
  const obstacle = transform
    ? 'Not possible with a transform'
    : scheme !== 'standard' && `Not possible with the ${scheme} scheme`;
  if (obstacle) return <Setting title="Batching" value={obstacle} />;
  const size = `Up to ${plural(maxEvents, 'event')} or ${formatCount(maxBytes / KIB)} KiB, within ${maxWaitSeconds} s`;
  return (
    <Setting title="Batching" value={batch && size}>
      <EditButton
        {...props}
        title="Edit batching"
        initial={{
          isOn: Boolean(batch),
          events: `${maxEvents}`,
          kib: `${maxBytes / KIB}`,
          seconds: `${maxWaitSeconds}`,
        }}
        run={(values: Values, save) => save({ batch: toBatch(values) }).catch(byField)}
      >
        <Checkbox
          label="Send several events in one request"
          name="isOn"
          hint="The body changes, so the receiver must expect batches first."
        />
        <BatchFields />
      </EditButton>
    </Setting>
  );
}
