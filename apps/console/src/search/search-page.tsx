import { Navigate, useLocation } from 'react-router';
import { useResource } from '../api/queries';
import { withQuery } from '../api/request';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { Card, PageHeader } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { MatchList, pathOf } from './match-list';
import { PayloadResults } from './payload-results';
import type { Matches, SearchState } from './types';

export function SearchPage() {
  const { tenant, isAdmin, can } = useView();
  const q = useRoute().params.q?.trim();
  const where = tenant === null ? 'all tenants' : tenant;
  return (
    <>
      <PageHeader title="Search" lead={q && `For “${q}” in ${where}.`}>
        {q && isAdmin && tenant !== null && (
          <a className="button" href={`#${withQuery('/search', { q })}`}>
            Search all tenants
          </a>
        )}
      </PageHeader>
      {tenant === null && !isAdmin ? (
        <Empty
          icon="search"
          title="Open a tenant first"
          action={
            can('tenants:read') && (
              <a className="button" href={`#${withQuery('/tenants', { search: q })}`}>
                Search the tenants’ names
              </a>
            )
          }
        >
          This key searches one tenant at a time.
        </Empty>
      ) : q ? (
        <Results key={q} text={q} />
      ) : (
        <Empty icon="search" title="Find anything">
          Paste an id, a key or a tag into the search box, or some text from a payload, such as an order number.
        </Empty>
      )}
    </>
  );
}

function Results({ text }: { text: string }) {
  const { base, can } = useView();
  const { mayJump }: SearchState = useLocation().state ?? {};
  const query = useResource<Matches>(withQuery(`${base}/search`, { text }));
  // A jump waits for a fresh answer, because the single match in a cached answer may no longer be the only one.
  if (mayJump && !query.isFetchedAfterMount) return <p role="status">Searching…</p>;
  const [only, ...others] = query.data?.items.filter(({ matchedBy }) => matchedBy !== 'partOfName') ?? [];
  if (mayJump && only && others.length === 0 && !query.data?.skippedTenants) {
    const state: SearchState = { cameFrom: withQuery(`${base}/search`, { q: text }) };
    // The match replaces this page in the history, so that Back returns to where the search began.
    return <Navigate replace to={pathOf(only)} state={state} />;
  }
  return (
    <>
      <Card title="Ids, keys and names">
        <Loaded query={query}>{(matches) => <MatchList {...matches} />}</Loaded>
      </Card>
      {can('deliveries:read') && <PayloadResults text={text} />}
    </>
  );
}
