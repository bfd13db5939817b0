import { type Database, toDate, unavailable } from './database.js';
import { type PageRequest, readPage } from './page.js';
import type { Actor } from './principal.js';
import { newId } from './tokens.js';

interface NewEntry {
  tenant: string | null;
  actor: Actor;
  action: string;
  target: string;
}

/** Who changed what. An entry holds names and ids alone. */
export function auditIn(db: Database) {
  const entries = db.selectFrom('hookseal_server_audit').selectAll();
  return {
    async add(entry: NewEntry): Promise<void> {
      const row = { ...entry, id: newId('aud'), at: Date.now(), actor: JSON.stringify(entry.actor) };
      await db.insertInto('hookseal_server_audit').values(row).execute().catch(unavailable);
    },

    /** Of one tenant, or of all. */
    list: ({ tenant, ...page }: PageRequest & { tenant?: string }) =>
      readPage(tenant === undefined ? entries : entries.where('tenant', '=', tenant), page, ({ seq: _, ...row }) => ({
        ...row,
        at: toDate(row.at),
        actor: JSON.parse(row.actor) as Actor,
      })),
  };
}
