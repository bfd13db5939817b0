import { ROW_COUNT_CAP } from '@hookseal/sender/browser/internal';
import type { UseQueryResult } from '@tanstack/react-query';
import { request, tenantPath, withQuery } from '../api/request';
import { EndpointLabel } from '../endpoints/endpoint-name';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { formatCapped, formatCount, plural, sentence } from '../text/format';
import { ActionButton } from '../ui/actions';
import { Segments } from '../ui/choices';
import { Card } from '../ui/page';
import { Badge, Loaded, Notice } from '../ui/states';
import { Time } from '../ui/time';
import { causeOf } from './cause';
import type { Overview, Trouble, TroubleKind } from './types';

export const KINDS: TroubleKind[] = ['disabled', 'failing', 'suspended', 'unverified', 'paused'];

export function Stalled() {
  return (
    <Notice tone="bad">
      <b>Nothing is being delivered.</b>{' '}
      {useView().isAdmin ? (
        <>
          Deliveries are due, and no worker is running. Start a server with <code>HOOKSEAL_ROLE=worker</code> or{' '}
          <code>all</code>, or call <code>sender.start()</code> in your own program.
        </>
      ) : (
        'The delay is on our side. Your events are kept, and go out when sending resumes.'
      )}
    </Notice>
  );
}

interface TroublesProps {
  overview: Overview;
  /** The kind of trouble that the list is narrowed to. `query` has the rows of that list. */
  kind: TroubleKind | undefined;
  query: UseQueryResult<Overview>;
  /** Leaves out the "All is well" notice. */
  isQuiet: boolean;
}

export function Troubles({ overview: { counts, stalled, troubles }, kind, query, isQuiet }: TroublesProps) {
  const { setParams } = useRoute();
  const present = KINDS.filter((each) => counts[each] > 0);
  const total = present.reduce((sum, each) => sum + counts[each], 0);
  if (total === 0)
    return !stalled && !isQuiet && <Notice tone="good">All is well: no endpoint needs attention.</Notice>;
  const filter = (kind || total > troubles.length) && (
    <Segments
      label="Kind of trouble"
      options={[['', 'Worst'], ...present.map((each) => [each, `${formatCount(counts[each])} ${each}`] as const)]}
      value={kind ?? ''}
      onChange={(trouble) => setParams({ trouble })}
    />
  );
  const list = ({ troubles: shown }: Overview) => (
    <ul className="troubles">
      {shown.map((trouble) => (
        <TroubleRow key={trouble.endpointId} trouble={trouble} />
      ))}
      {shown.length < (kind ? counts[kind] : total) && (
        <li className="muted">
          These are the worst {shown.length} of {formatCount(kind ? counts[kind] : total)}.
        </li>
      )}
    </ul>
  );
  return (
    <Card title={`${plural(total, 'endpoint needs', 'endpoints need')} attention`} actions={filter}>
      {query.data ? list(query.data) : <Loaded query={query}>{list}</Loaded>}
    </Card>
  );
}

function waitingOf({ kind, waiting }: Trouble): string {
  if (waiting === 0) return kind === 'disabled' ? 'Nothing missed yet' : 'Nothing waits';
  return `${formatCapped(waiting, ROW_COUNT_CAP)} ${kind === 'disabled' ? 'missed' : 'waiting'}`;
}

function TroubleRow({ trouble }: { trouble: Trouble }) {
  const { kind, tenant, endpoint, endpointId, since } = trouble;
  const base = tenantPath(tenant);
  return (
    <li>
      <div>
        <div className="trouble-name">
          <Badge tone={kind === 'paused' || kind === 'unverified' ? 'warn' : 'bad'}>{sentence(kind)}</Badge>
          {endpoint ? (
            <a href={`#${base}/endpoints/${endpointId}`}>
              <EndpointLabel endpoint={endpoint} />
            </a>
          ) : (
            <code className="clip">{endpointId}</code>
          )}
        </div>
        <p>{causeOf(trouble)}</p>
        <small>
          {useView().tenant === null && (
            <>
              Tenant <a href={`#${base}`}>{tenant}</a> ·{' '}
            </>
          )}
          {endpoint?.description && `${endpoint.description} · `}
          Began <Time at={since} /> · {waitingOf(trouble)}
        </small>
      </div>
      <NextStep trouble={trouble} />
    </li>
  );
}

function NextStep({ trouble: { kind, tenant, endpoint, endpointId, recentFailure } }: { trouble: Trouble }) {
  const { can, isAdmin } = useView();
  const base = tenantPath(tenant);
  const path = `${base}/endpoints/${endpointId}`;
  const link = (label: string, to: string) => (
    <a className="button" href={`#${to}`}>
      {label}
    </a>
  );
  if (kind === 'suspended' && isAdmin)
    return link('Review the suspension', endpoint?.suspension?.scope === 'tenant' ? `${base}/settings` : path);
  if (endpoint && can('endpoints:write')) {
    if (kind === 'paused')
      return <ActionButton label="Resume" run={() => request('POST', `${path}/resume`)} done="Endpoint resumed." />;
    if (kind === 'disabled') return link('Review and resume', path);
    if (kind === 'unverified') return link('Verify the URL', path);
  }
  if (recentFailure) return link('See the failure', `${base}/deliveries/${recentFailure.deliveryId}`);
  return link('See its deliveries', withQuery(`${base}/deliveries`, { endpointId }));
}
