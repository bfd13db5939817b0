import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import type { AuditEntry } from '../api/types';
import { ROLES } from '../shell/sidebar';
import { useView } from '../shell/view';
import { Card, PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';

const TENANT: Column<AuditEntry> = { title: 'Tenant', cell: (entry) => entry.tenant };
const COLUMNS: Column<AuditEntry>[] = [
  { title: 'Action', cell: (entry) => <b>{entry.action}</b> },
  { title: 'Target', className: 'grow wide muted', cell: (entry) => <code>{entry.target}</code> },
  {
    title: 'By',
    cell: ({ actor }) => (
      <>
        {ROLES[actor.kind]} <span className="muted">{actor.label ?? actor.id}</span>
      </>
    ),
  },
  { title: 'When', className: 'end muted', cell: (entry) => <Time at={entry.at} /> },
];

export function AuditPage() {
  const { tenant, base } = useView();
  const paged = usePaged<AuditEntry>(`${base}/audit`, {}, RELAXED_MS);
  return (
    <>
      <PageHeader title="Audit log" lead="Who changed what, newest first." />
      <Card>
        <PagedTable
          paged={paged}
          columns={tenant === null ? [TENANT, ...COLUMNS] : COLUMNS}
          rowKey={(entry) => entry.id}
          empty={
            <Empty icon="list" title="Nothing has changed yet">
              Rotations, pauses, replays and deletions are recorded here.
            </Empty>
          }
        />
      </Card>
    </>
  );
}
