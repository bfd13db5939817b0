import { isDots } from '@hookseal/sender/browser/internal';
import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import { tenantPath } from '../api/request';
import { reachOf } from '../shell/reach';
import { useView } from '../shell/view';
import { capital } from '../text/format';
import type { Options } from '../ui/choices';
import { ClearFilters, SelectFilter, TextFilter, TimeFilter, useFilters } from '../ui/filters';
import { Card, PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { ACTORS, actorName } from './actors';
import { DEEDS, type Entry, placeOf, wordsOf } from './sentences';
import '../tenants/tenants.css';

const FILTERS = ['action', 'actorKind', 'actor', 'target', 'since', 'until'];

const ACTIONS: Options = [
  ['', 'Any action'],
  ['endpoint', 'Anything on endpoints'],
  ['key', 'Anything on signing keys'],
  ['delivery', 'Anything on deliveries'],
  ...Object.entries(DEEDS).map(([action, deed]) => [action, capital(deed.replace('%', '…'))] as const),
];
const KINDS: Options = [
  ['', 'By anyone'],
  ...Object.entries(ACTORS).map(([kind, who]) => [kind, `By ${who}`] as const),
];

function Target({ entry }: { entry: Entry }) {
  const view = useView();
  const [section, rest] = placeOf(entry) ?? [];
  const name = entry.targetName ?? entry.target;
  const mayOpen = section && reachOf({ ...view, tenant: entry.tenant })[section];
  if (!mayOpen || isDots(entry.tenant ?? '')) return <b>{name}</b>;
  return <a href={`#${tenantPath(entry.tenant)}/${section}${rest}`}>{name}</a>;
}

function Sentence({ entry }: { entry: Entry }) {
  const isOverall = useView().tenant === null;
  const [before, after] = wordsOf(entry);
  return (
    <>
      <bdi>{capital(actorName(entry.actor))}</bdi> {before}
      <bdi>
        <Target entry={entry} />
      </bdi>
      {after}
      <small>
        <Time at={entry.at} exact />
        {isOverall && entry.tenant !== null && ` · Tenant ${entry.tenant}`}
        {entry.targetName !== null && ` · ${entry.target}`}
      </small>
    </>
  );
}

const COLUMNS: Column<Entry>[] = [
  { title: 'What happened', className: 'grow lines', cell: (entry) => <Sentence entry={entry} /> },
];

export function AuditPage() {
  const filters = useFilters(FILTERS);
  const paged = usePaged<Entry>(`${useView().base}/audit`, filters, RELAXED_MS);
  const empty = paged.next ? (
    <Empty icon="search" title="No match so far">
      None of the entries that were looked through matches. Next looks further back, or you can set a time.
    </Empty>
  ) : Object.keys(filters).length > 0 ? (
    <Empty icon="search" title="Nothing matches">
      Widen or clear the filters.
    </Empty>
  ) : (
    <Empty icon="list" title="Nothing has changed yet">
      Rotations, pauses, replays and deletions are recorded here.
    </Empty>
  );
  return (
    <>
      <PageHeader title="Audit log" lead="Who changed what, newest first." />
      <search className="filters" aria-label="Filters">
        <SelectFilter name="action" label="Action" options={ACTIONS} />
        <SelectFilter name="actorKind" label="Done by" options={KINDS} />
        <TextFilter name="actor" label="Person or key" />
        <TextFilter name="target" label="URL or id" />
        <TimeFilter name="since" label="From" />
        <TimeFilter name="until" label="To" />
        <ClearFilters names={FILTERS} />
      </search>
      <Card>
        <PagedTable paged={paged} columns={COLUMNS} rowKey={(entry) => entry.id} empty={empty} />
      </Card>
    </>
  );
}
