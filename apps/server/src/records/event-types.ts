import { type Database, unavailable } from './database.js';
import { sharedRead } from './shared-read.js';

const TABLE = 'hookseal_server_event_types';
const SHOWN = ['type', 'description', 'schema'] as const;

interface EventType<Schema = Record<string, unknown>> {
  type: string;
  description: string;
  schema: Schema | null;
}

const toEventType = (row: EventType<string>): EventType => ({ ...row, schema: row.schema && JSON.parse(row.schema) });

/** The catalog that all tenants share. Letter case is ignored, as it is in an endpoint's filters. */
export function eventTypesIn(db: Database) {
  return {
    async list() {
      const rows = await db.selectFrom(TABLE).select(SHOWN).orderBy('folded').execute().catch(unavailable);
      return rows.map(toEventType);
    },

    async put(entry: EventType) {
      const row = { ...entry, schema: entry.schema && JSON.stringify(entry.schema) };
      await db
        .insertInto(TABLE)
        .values({ ...row, folded: entry.type.toLowerCase() })
        .onConflict((conflict) => conflict.column('folded').doUpdateSet(row))
        .execute()
        .catch(unavailable);
      return entry;
    },

    async delete(type: string) {
      const deletion = db.deleteFrom(TABLE).where('folded', '=', type.toLowerCase()).returning(SHOWN);
      const row = await deletion.executeTakeFirst().catch(unavailable);
      return row && toEventType(row);
    },

    /** The text of a type's JSON Schema, by its name in lower case. */
    schemaOf: sharedRead(async (folded) => {
      const row = await db.selectFrom(TABLE).select('schema').where('folded', '=', folded).executeTakeFirst();
      return row?.schema;
    }),
  };
}
