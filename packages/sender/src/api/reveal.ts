import type { Context } from '../context.js';
import { headersContext, keyContext } from '../keys/keyring.js';
import { notFound } from '../model/errors.js';
import { type Reference, reference } from '../model/fields.js';
import { parse } from '../model/parse.js';
import { findLiveEndpoint } from '../store/records/endpoints.js';
import { listKeys } from '../store/records/keys.js';

/** What Svix's routes can read back, and no other interface. */
export interface RevealInternals {
  /** What a receiver verifies with: the active key's secret or, since a private key never leaves the sender, its public key. */
  secret(input: Reference): Promise<string>;
  /** The custom headers, by lower-case name. */
  headers(input: Reference): Promise<Record<string, string>>;
}

export function createRevealing({ store: { database }, keyring }: Context): RevealInternals {
  return {
    async secret(input) {
      const named = parse(reference, input, 'invalid_input', 'Reading a secret');
      const { row, keys } = await database.read(function* (sql) {
        const row = yield* findLiveEndpoint(sql, named);
        return { row, keys: yield* listKeys(sql, row.seq) };
      });
      const key = keys.find(({ state }) => state === 'active');
      if (!key?.secret) throw notFound('key');
      return key.public_key ?? keyring.open(key.secret, keyContext(row.id, key.id));
    },
    async headers(input) {
      const named = parse(reference, input, 'invalid_input', 'Reading headers');
      const { id, headers } = await database.read((sql) => findLiveEndpoint(sql, named));
      return headers ? JSON.parse(keyring.open(headers, headersContext(id))) : {};
    },
  };
}
