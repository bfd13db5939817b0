import { sql as raw } from 'kysely';
import { openCredentials } from '../auth/credentials.js';
import { all, type Program, type Sql } from '../store/database.js';
import { endpointsWithKeys } from '../store/records/keys.js';
import { ENVELOPE_PREFIX_LENGTH, headersContext, type Keyring, keyContext } from './keyring.js';
import { checkPayloadKeys } from './payload-keys.js';

/** Opens a secret under each master key that the store uses, and throws `key_unavailable` if one will not open. */
export function* checkMasterKeys(sql: Sql, keyring: Keyring): Program<void> {
  yield* checkPayloadKeys(sql, keyring);
  const masterKeyOf = (column: string) => raw`substr(${raw.ref(column)}, 1, ${raw.lit(ENVELOPE_PREFIX_LENGTH)})`;
  const sample = (table: 'hookseal_keys' | 'hookseal_endpoints', endpoint: string, column: string) =>
    sql
      .selectFrom(table)
      .select(raw<number>`min(${raw.ref(endpoint)})`.as('endpoint'))
      .where(raw.ref(column), 'is not', null)
      .groupBy(masterKeyOf(column));
  const samples = [
    ...(yield* all(sample('hookseal_keys', 'endpoint', 'secret'))),
    ...(yield* all(sample('hookseal_endpoints', 'seq', 'headers'))),
    ...(yield* all(sample('hookseal_endpoints', 'seq', 'credentials'))),
  ];
  for (const { row, keys } of yield* endpointsWithKeys(
    sql,
    samples.map(({ endpoint }) => endpoint),
  )) {
    if (row.headers) keyring.open(row.headers, headersContext(row.id));
    openCredentials(keyring, row);
    for (const { id, secret } of keys) if (secret) keyring.open(secret, keyContext(row.id, id));
  }
}
