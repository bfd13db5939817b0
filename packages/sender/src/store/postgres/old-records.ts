import { SenderError } from '../../model/errors.js';
import { execute } from '../migrations/step.js';
import { fencedName, OLD_RECORD_TABLES, type OldRecords, releasedName } from '../migrations/v2/3-server-records.js';
import type { Schema } from './schema.js';

/** The server's sender has always had this schema. A sender with another must leave the server's tables alone. */
const SERVERS_SCHEMA = 'hookseal';

/** The server of format 1 made its tables in the first schema of its search path, which is usually `public`. */
export function oldRecordsIn({ name, in: in_ }: Schema): OldRecords | undefined {
  if (name !== SERVERS_SCHEMA) return undefined;
  return {
    *fence() {
      if ((yield* execute(`select where to_regclass('${in_}${fencedName('api_keys')}') is not null`)).length > 0)
        return true;
      const found = yield* execute<{ schema: string; is_visible: boolean }>(`
        select relnamespace::regnamespace::text as schema, pg_table_is_visible(oid) as is_visible
        from pg_class where relname = '${releasedName('api_keys')}' and relkind = 'r'`);
      if (found.length === 0) return false;
      const home = found.length === 1 ? found[0] : found.find(({ is_visible }) => is_visible);
      if (!home) {
        throw new SenderError(
          'invalid_option',
          `The schemas ${found.map(({ schema }) => schema).join(', ')} each hold API keys of hookseal-server. ` +
            "Upgrade with the server's own DATABASE_URL, so that its search path says which are in use.",
        );
      }
      for (const table of OLD_RECORD_TABLES) {
        yield* execute(`alter table ${home.schema}.${releasedName(table)} rename to ${fencedName(table)}`);
        yield* execute(`alter table ${home.schema}.${fencedName(table)} set schema "${name}"`);
      }
      return true;
    },
    select: (columns, table, rest = '') => execute(`select ${columns} from ${in_}${fencedName(table)} ${rest}`),
    cleanup: [`drop table if exists ${OLD_RECORD_TABLES.map((table) => `${in_}${fencedName(table)}`)}`],
  };
}
