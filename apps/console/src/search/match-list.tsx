import '../events/events.css';
import { tenantPath } from '../api/request';
import { useView } from '../shell/view';
import { sentence } from '../text/format';
import { type Column, Table } from '../ui/table';
import { Time } from '../ui/time';
import type { Match, Matches } from './types';

const SECTIONS = { event: 'events', delivery: 'deliveries', endpoint: 'endpoints' };
const MATCHED_BY: Record<Match['matchedBy'], string> = {
  id: 'id',
  uid: 'uid',
  formerId: 'former id',
  tag: 'tag',
  idempotencyKey: 'idempotency key',
  orderingKey: 'ordering key',
  name: 'name',
  partOfName: 'part of its name',
};

export const pathOf = ({ kind, tenant, id }: Pick<Match, 'kind' | 'tenant' | 'id'>) =>
  kind === 'tenant' ? tenantPath(tenant) : `${tenantPath(tenant)}/${SECTIONS[kind]}/${id}`;

/** Names a result's tenant, if the search covers every tenant. */
export function Owner({ tenant }: { tenant: string }) {
  return useView().tenant === null && <span className="muted"> in {tenant}</span>;
}

const COLUMNS: Column<Match>[] = [
  {
    title: 'Match',
    className: 'grow',
    cell: (match) => (
      <>
        <a className="row-link" href={`#${pathOf(match)}`}>
          {match.title}
        </a>
        {match.kind !== 'tenant' && <Owner tenant={match.tenant} />}
        <span className="second-line">
          {sentence(match.kind)}, by {MATCHED_BY[match.matchedBy]} · <code>{match.id}</code>
        </span>
      </>
    ),
  },
  { title: 'Created', className: 'end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
];

export function MatchList({ items, hasMore, skippedTenants }: Matches) {
  return (
    <>
      {items.length > 0 ? (
        <Table rows={items} columns={COLUMNS} rowKey={({ kind, id }) => `${kind} ${id}`} />
      ) : (
        <p className="padded muted" role="status">
          Nothing has this as its id, key or tag. Give it in full. Letter case matters in keys, tags and an event’s uid.
        </p>
      )}
      {hasMore && (
        <p className="search-note muted">
          More than these {items.length} match. An event’s page leads to all the others with its tag or ordering key.
        </p>
      )}
      {skippedTenants && (
        <p className="search-note muted">
          Keys, tags and uids were looked for in only some of the tenants. Open a tenant to search it.
        </p>
      )}
    </>
  );
}
