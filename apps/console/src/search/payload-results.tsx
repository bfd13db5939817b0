import { usePaged } from '../api/paging';
import { useView } from '../shell/view';
import { formatCount, formatDate, plural } from '../text/format';
import { ClearFilters, TimeFilter, useFilters } from '../ui/filters';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { type Column, Table } from '../ui/table';
import { Time } from '../ui/time';
import { Owner, pathOf } from './match-list';
import type { PayloadMatch, PayloadMatches } from './types';

const RANGE = ['since', 'until'];

const COLUMNS: Column<PayloadMatch>[] = [
  {
    title: 'Event',
    className: 'grow',
    cell: ({ excerpt, ...event }) => (
      <>
        <a className="row-link" href={`#${pathOf({ ...event, kind: 'event' })}`}>
          {event.type}
        </a>
        <Owner tenant={event.tenant} />
        <code className="match-context">
          {excerpt.before}
          <mark>{excerpt.match}</mark>
          {excerpt.after}
        </code>
      </>
    ),
  },
  { title: 'Sent', className: 'end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
];

/** Says exactly which events were searched, so that "no match" is not mistaken for "no such event". */
function coverage({ items, searched, nextCursor }: PayloadMatches, isFirst: boolean, hasRange: boolean) {
  const { events, erased, unreadable, from, backTo } = searched;
  const within = hasRange ? ' between these dates' : '';
  if (!from || !backTo)
    return nextCursor ? 'No events were reached yet.' : `There are no ${isFirst ? '' : 'older '}events${within}.`;
  const span = isFirst
    ? `the newest ${plural(events, 'event')}${within},`
    : `${plural(events, 'older event')}, from ${formatDate(from)}`;
  return [
    `${items.length ? plural(items.length, 'match', 'matches') : 'No match'}. Searched ${span} back to ${formatDate(backTo)}.`,
    erased > 0 && `Passed over ${plural(erased, 'erased payload')}.`,
    unreadable > 0 && `${formatCount(unreadable)} could not be decrypted.`,
    !nextCursor && `There are none older${within}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function PayloadResults({ text }: { text: string }) {
  const range = useFilters(RANGE);
  const { query, previous, next } = usePaged<PayloadMatch>(`${useView().base}/search/payloads`, { text, ...range });
  const found = query.data as PayloadMatches | undefined;
  return (
    <Card title="Payloads">
      <div className="filters padded">
        <TimeFilter name="since" label="From" />
        <TimeFilter name="until" label="To" />
        <ClearFilters names={RANGE} />
      </div>
      <Loaded query={query}>
        {({ items }) => items.length > 0 && <Table rows={items} columns={COLUMNS} rowKey={({ id }) => id} />}
      </Loaded>
      <div className="search-note row">
        <p role="status">{found && coverage(found, !previous, Object.keys(range).length > 0)}</p>
        {/* These use `aria-disabled`, because `disabled` would drop the keyboard's focus. */}
        {(previous || next) && (
          <>
            <button type="button" className="button" aria-disabled={!previous} onClick={previous}>
              Newer
            </button>
            <button type="button" className="button" aria-disabled={!next} onClick={next}>
              Search further back
            </button>
          </>
        )}
      </div>
    </Card>
  );
}
