import { download } from '../api/request';
import { SearchFilter } from '../ui/filters';
import './catalog.css';
import { useState } from 'react';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { ActionButton } from '../ui/actions';
import { Card, PageHeader } from '../ui/page';
import { Badge, Empty, Loaded } from '../ui/states';
import { AddType } from './operator-actions';
import { TypeDetails } from './type-details';
import { hasWords } from './type-names';
import { type EventType, useCatalog } from './types';

const AT_A_TIME = 300;

const downloadOpenApi = () => download('/event-catalog/openapi.json', 'webhooks.openapi.json');

export function CatalogPage() {
  const mayEdit = useView().can('catalog:write');
  const query = useCatalog();
  return (
    <>
      <PageHeader title="Event catalog" lead="The types of event that an endpoint can get, and what each holds.">
        {query.data?.items.some(({ hidden }) => !hidden) && (
          <ActionButton label="Download OpenAPI" run={downloadOpenApi} done="Downloaded" />
        )}
        {mayEdit && <AddType />}
      </PageHeader>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <Types types={items} />
          ) : (
            <Card>
              <Empty icon="book" title="No event types are listed yet">
                {mayEdit
                  ? 'Add the types that you send. Tenants can then read about them, choose them and test with them.'
                  : 'Events are delivered all the same.'}
              </Empty>
            </Card>
          )
        }
      </Loaded>
    </>
  );
}

function groupsOf(types: EventType[]) {
  const groups = new Map<string, EventType[]>();
  for (const entry of types) {
    const name = /^[^.]+(?=\.)/.exec(entry.type.toLowerCase())?.[0] ?? 'Others';
    groups.set(name, [...(groups.get(name) ?? []), entry]);
  }
  return [...groups];
}

function Types({ types }: { types: EventType[] }) {
  const { params } = useRoute();
  const [limit, setLimit] = useState(AT_A_TIME);
  const search = params.q ?? '';
  const found = types.filter(({ type, description }) => hasWords(`${type} ${description}`, search));
  const shown = found.filter(({ type }, at) => at < limit || type === params.type);
  return (
    <>
      <div className="filters">
        <SearchFilter name="q" label="Search the catalog" placeholder="Search by name or description" />
      </div>
      {groupsOf(shown).map(([name, entries]) => (
        <Card key={name} title={name}>
          <div>
            {entries.map((entry) => (
              <TypeRow key={entry.type} entry={entry} />
            ))}
          </div>
        </Card>
      ))}
      {found.length === 0 && (
        <Empty icon="search" title="No type matches">
          Try fewer or shorter words.
        </Empty>
      )}
      {found.length > shown.length && (
        <button type="button" className="button" onClick={() => setLimit(limit + AT_A_TIME)}>
          Show more ({found.length - shown.length} left)
        </button>
      )}
    </>
  );
}

/** One type in the catalog. The URL says which type is open, so that a link can lead to it. */
function TypeRow({ entry }: { entry: EventType }) {
  const { params, setParams } = useRoute();
  const { type, description, deprecated, hidden, source } = entry;
  const isOpen = params.type === type;
  return (
    <div className="event-type">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setParams({ type: isOpen ? null : type }, { replace: true })}
      >
        <code>{type}</code>
        {deprecated && <Badge tone="warn">Deprecated</Badge>}
        {hidden && <Badge tone="plain">Hidden</Badge>}
        {source === 'code' && <Badge tone="info">In code</Badge>}
        {!isOpen && <span className="muted clip">{description}</span>}
      </button>
      {isOpen && <TypeDetails entry={entry} />}
    </div>
  );
}
