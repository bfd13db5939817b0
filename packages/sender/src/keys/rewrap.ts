import { credentialsContext } from '../auth/credentials.js';
import { hasCode } from '../model/errors.js';
import { type PageRequest, toPage } from '../model/page.js';
import { all, type Program, type Sql } from '../store/database.js';
import { endpointsWithKeys } from '../store/records/keys.js';
import type { Sealed } from '../store/tables.js';
import { headersContext, type Keyring, keyContext } from './keyring.js';

export interface RewrapPage {
  /** Secrets that are now under the first master key, and were not before. */
  rewrapped: number;
  /** What no master key opens. It is left as it was. `keyId` is null for an endpoint's custom headers and credentials. */
  failed: { tenant: string; endpointId: string; keyId: string | null; reason: string }[];
  nextCursor: string | null;
}

/** Seals the secrets of one page of endpoints under the first master key. No signature changes, so no version does. */
export function* rewrap(sql: Sql, keyring: Keyring, { cursor, limit }: PageRequest): Program<RewrapPage> {
  const endpoints = sql.selectFrom('hookseal_endpoints').select('seq').orderBy('seq');
  const rows = yield* all(endpoints.where('seq', '>', cursor?.[0] ?? 0).limit(limit + 1));
  const { items, nextCursor } = toPage(
    rows,
    limit,
    ({ seq }) => [seq, 0],
    ({ seq }) => seq,
  );
  const page: RewrapPage = { rewrapped: 0, failed: [], nextCursor };

  for (const { row, keys } of yield* endpointsWithKeys(sql, items)) {
    const reseal = (sealed: Sealed | null, context: string, keyId: string | null = null): Sealed | undefined => {
      if (sealed === null) return undefined;
      try {
        const plaintext = keyring.open(sealed, context);
        if (keyring.isCurrent(sealed)) return undefined;
        page.rewrapped++;
        return keyring.seal(plaintext, context);
      } catch (error) {
        if (!hasCode(error, 'key_unavailable')) throw error;
        page.failed.push({ tenant: row.tenant, endpointId: row.id, keyId, reason: error.message });
        return undefined;
      }
    };
    const headers = reseal(row.headers, headersContext(row.id));
    const credentials = reseal(row.credentials, credentialsContext(row.id));
    if (headers || credentials) {
      yield* all(sql.updateTable('hookseal_endpoints').set({ headers, credentials }).where('seq', '=', row.seq));
    }
    for (const key of keys) {
      const secret = reseal(key.secret, keyContext(row.id, key.id), key.id);
      if (secret) yield* all(sql.updateTable('hookseal_keys').set({ secret }).where('id', '=', key.id));
    }
  }
  return page;
}
