import type { Endpoint } from '../../api/types';
import { useView } from '../../shell/view';
import { formatCount, plural } from '../../text/format';
import { Checkbox } from '../../ui/fields';
import { NumberField, numberIn } from '../../ui/number-field';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { listed, Setting } from './setting';

type Limits = Pick<Endpoint, 'rateLimit' | 'maxConcurrency'>;
type Values = Record<'limit' | 'windowSeconds' | 'maxConcurrency', string> & { perEventType: boolean };

const describe = ({ rateLimit: rate, maxConcurrency }: Limits) =>
  listed(
    rate &&
      `${plural(rate.limit, 'request')} in ${formatCount(rate.windowSeconds)} s${rate.perEventType ? ' for each event type' : ''}`,
    maxConcurrency && `${formatCount(maxConcurrency)} at once`,
  );

const toValues = ({ rateLimit, maxConcurrency }: Limits): Values => ({
  limit: String(rateLimit?.limit ?? ''),
  windowSeconds: String(rateLimit?.windowSeconds ?? 60),
  maxConcurrency: String(maxConcurrency ?? ''),
  perEventType: Boolean(rateLimit?.perEventType),
});

function toLimits({ perEventType, ...values }: Values): Limits {
  const limit = numberIn(values.limit);
  return {
    rateLimit:
      limit === null
        ? null
        : { limit, windowSeconds: Number(values.windowSeconds), ...(perEventType && { perEventType }) },
    maxConcurrency: numberIn(values.maxConcurrency),
  };
}

const byField = placed((field) => {
  if (field.endsWith('windowSeconds')) return 'windowSeconds';
  return field.includes('rateLimit') ? 'limit' : field.includes('maxConcurrency') && 'maxConcurrency';
});

function LimitFields() {
  return (
    <>
      <div className="field-pair">
        <NumberField label="Most requests" name="limit" hint="Empty for no limit here." />
        <NumberField label="In how many seconds" name="windowSeconds" allowsFraction required />
      </div>
      <NumberField label="Most requests at once" name="maxConcurrency" hint="Empty for no limit here." />
    </>
  );
}

export function OwnLimits(props: EndpointProps) {
  const { ownLimits } = props.endpoint;
  return (
    <Setting title="Limits" value={describe(ownLimits)}>
      <EditButton
        {...props}
        title="Edit limits"
        initial={toValues(ownLimits)}
        run={(values: Values, save) => save({ ownLimits: toLimits(values) }).catch(byField)}
      >
        <p className="muted">
          Slow deliveries to what the receiver can take. Events wait their turn, and none is dropped.
        </p>
        <LimitFields />
      </EditButton>
    </Setting>
  );
}

export function OperatorLimits(props: EndpointProps) {
  const { isAdmin } = useView();
  const value = describe(props.endpoint);
  if (!isAdmin) return value && <Setting title="Operator's limits" value={value} />;
  return (
    <Setting title="Operator's limits" value={value || "The server's"}>
      <EditButton
        {...props}
        title="Edit the operator's limits"
        initial={toValues(props.endpoint)}
        run={(values: Values, save) => save(toLimits(values)).catch(byField)}
      >
        <p className="muted">These replace the server's limits for this endpoint. The tenant can only go below them.</p>
        <LimitFields />
        <Checkbox label="Count each event type on its own" name="perEventType" />
      </EditButton>
    </Setting>
  );
}
