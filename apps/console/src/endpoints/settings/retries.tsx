import { useView } from '../../shell/view';
import { Field, SelectField } from '../../ui/fields';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { listed, Setting } from './setting';

const UNITS: Record<string, number> = { d: 86_400, h: 3600, m: 60, s: 1 };

type Values = { waits: string; onClientError: '' | 'true' | 'false' };

function writeWait(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => seconds > 0 && seconds % each === 0) ?? ['s', 1];
  return `${seconds / size}${unit}`;
}
const writeWaits = (delays: readonly number[] | undefined) =>
  delays ? delays.map(writeWait).join(', ') || 'none' : '';

/** Reads waits such as "30s, 5m" as seconds. A wait that cannot be read becomes NaN. */
function readWaits(typed: string): number[] | undefined {
  const text = typed.trim().toLowerCase();
  if (!text) return undefined;
  if (text === 'none') return [];
  const waits = text.replace(/(?<=\d)\s+(?=[a-z])/g, '').match(/[^\s,]+/g) ?? [text];
  return waits.map((wait) => {
    const [, count, unit = ''] = /^(\d+(?:\.\d+)?)([dhms])$/.exec(wait) ?? [];
    return Number(count) * Number(UNITS[unit]);
  });
}

const checkWaits = (text: string) =>
  readWaits(text)?.some(Number.isNaN)
    ? 'Write each wait as a number with s, m, h or d, such as 30s, 5m, 2h.'
    : undefined;

/** The server counts a wait in seconds, and the field has units. */
const withUnit = (field: string, message: string) =>
  /\.\d+$/.test(field) ? `Each wait ${message.replace(/\d+$/, (seconds) => writeWait(Number(seconds)))}` : message;

function toRetry({ waits, onClientError }: Values) {
  if (!waits.trim() && !onClientError) return null;
  return {
    delaysSeconds: readWaits(waits),
    clientErrorsAreFinal: onClientError ? onClientError === 'true' : undefined,
  };
}

export function Retries(props: EndpointProps) {
  const { isAdmin } = useView();
  const { delaysSeconds: delays, clientErrorsAreFinal: isFinal } = props.endpoint.retry ?? {};
  const schedule = delays ? (delays.length ? `After ${writeWaits(delays)}` : 'No retries') : 'The usual schedule';
  return (
    <Setting
      title="Retries"
      value={listed(schedule, isFinal !== undefined && `a 4xx answer is ${isFinal ? 'final' : 'retried'}`)}
    >
      {isAdmin && (
        <EditButton
          {...props}
          title="Edit retries"
          initial={{ waits: writeWaits(delays), onClientError: `${isFinal ?? ''}` as const }}
          run={(values: Values, save) => save({ retry: toRetry(values) }).catch(placed(() => 'waits', withUnit))}
        >
          <Field
            label="Wait before each retry"
            name="waits"
            placeholder="30s, 5m, 2h"
            check={checkWaits}
            hint="Empty for the server's schedule, or “none” for no retries."
          />
          <SelectField
            label="After a 4xx answer other than 408 and 429"
            name="onClientError"
            options={[
              ['', 'As the server does'],
              ['false', 'Retry'],
              ['true', 'Give up at once'],
            ]}
          />
        </EditButton>
      )}
    </Setting>
  );
}
