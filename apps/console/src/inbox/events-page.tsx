import type { RecordState } from '@hookseal/verifier';
import { type Paged, usePaged } from '../api/paging';
import { useResource } from '../api/queries';
import { withQuery } from '../api/request';
import { useRoute } from '../shell/route';
import { formatCapped, sentence } from '../text/format';
import type { Options } from '../ui/choices';
import {
  ClearFilters,
  LiveButton,
  NoMatch,
  SelectFilter,
  TextFilter,
  TimeFilter,
  useFilters,
  useIsLive,
} from '../ui/filters';
import { Card, Figure, PageHeader } from '../ui/page';
import { Empty, Notice } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { type Event, eventPath, nameOf, STATES, StateBadge } from './event';
import { WaitNote } from './standing';

/** The inbox refreshes less often than the console, because its reads go to the application's own database. */
const REFRESH_MS = 5000;
/** The verifier's `counts()` stops here. */
const INSPECTOR_COUNT_CAP = 100_000;
const FILTERS = ['state', 'type', 'id', 'source', 'since', 'until'];
const NAMES = Object.keys(STATES) as RecordState[];
const OPTIONS: Options = [['', 'Any state'], ...NAMES.map((state) => [state, sentence(state)] as const)];

export function EventsPage() {
  const { params } = useRoute();
  const refreshMs = useIsLive() && REFRESH_MS;
  const filters = useFilters(FILTERS);
  const paged = usePaged<Event>('/events', filters, refreshMs);
  return (
    <>
      <title>Inbox · Hookseal</title>
      <PageHeader title="Inbox" lead="The events that your receivers remember, and what became of each.">
        <LiveButton />
      </PageHeader>
      <Counts refreshMs={refreshMs} isQuiet={paged.query.isError} />
      <search className="filters">
        <SelectFilter name="state" label="State" options={OPTIONS} />
        <TextFilter name="type" label="Event type" />
        <TextFilter name="id" label="Event id" />
        <TextFilter name="source" label="Source" />
        <TimeFilter name="since" label="From" />
        <TimeFilter name="until" label="To" />
        <ClearFilters names={FILTERS} />
      </search>
      <Card>
        <PagedTable
          paged={paged}
          columns={columnsFor(String(new URLSearchParams(params as Record<string, string>)))}
          rowKey={(event) => eventPath(event)}
          empty={<NoEvents paged={paged} isFiltered={Object.keys(filters).length > 0} />}
        />
      </Card>
    </>
  );
}

/** The number of events in each state. `isQuiet` hides an error here when the list already shows one. */
function Counts({ refreshMs, isQuiet }: { refreshMs: number | false; isQuiet: boolean }) {
  const { params } = useRoute();
  const path = withQuery('/counts', { source: params.source });
  const { data, error } = useResource<Record<RecordState, number> & { capped: boolean }>(path, refreshMs);
  const counts = error ? undefined : data;
  return (
    <>
      <nav className="figures states" aria-label="States">
        {NAMES.map((state) => (
          <Figure
            key={state}
            label={
              <>
                <i className={STATES[state].tone} />
                {sentence(state)}
              </>
            }
            value={counts ? formatCapped(counts[state], INSPECTOR_COUNT_CAP) : '–'}
            note={STATES[state].note}
            to={withQuery('/', {
              source: params.source,
              live: params.live,
              state: params.state === state ? null : state,
            })}
            isCurrent={params.state === state}
          />
        ))}
      </nav>
      {counts?.capped && <small>Counting stops early in an inbox of this size, so there may be more of each.</small>}
      {error && !isQuiet && <Notice tone="warn">The counts could not be read. {error.message}</Notice>}
    </>
  );
}

function columnsFor(list: string): Column<Event>[] {
  return [
    { title: 'State', cell: ({ state }) => <StateBadge state={state} /> },
    {
      title: 'Event',
      className: 'grow-narrow',
      cell: (event) => (
        <>
          <a className="row-link" href={`#${eventPath(event, '', list)}`}>
            {nameOf(event)}
          </a>
          <small className="clip">
            <code>{event.id ?? event.identity}</code>
          </small>
        </>
      ),
    },
    { title: 'Source', className: 'grow-narrow wide muted', cell: ({ source }) => source },
    {
      title: 'Note',
      className: 'grow wide muted',
      cell: (event) => (event.state === 'waiting' ? <WaitNote event={event} /> : event.errors.at(-1)?.message),
    },
    { title: 'Attempts', className: 'wide end', cell: ({ attempts }) => attempts },
    {
      title: 'First seen',
      className: 'end muted',
      cell: ({ firstSeenAt }) => firstSeenAt && <Time at={firstSeenAt} />,
    },
  ];
}

function NoEvents({ paged, isFiltered }: { paged: Paged<Event>; isFiltered: boolean }) {
  if (paged.next || paged.previous) {
    return (
      <Empty icon="search" title="Nothing on this page">
        {paged.next ? 'The search has more of the inbox to look through. Choose Next.' : 'The list ends here.'}
      </Empty>
    );
  }
  if (isFiltered) return <NoMatch />;
  return (
    <Empty icon="inbox" title="No events yet">
      They appear here when a receiver with this inbox accepts a webhook.
    </Empty>
  );
}
