import { hasCode } from '../model/errors.js';
import type { Sql } from '../store/database.js';
import { importsAfter, resealImport } from '../store/records/imports.js';
import { importContext, type Keyring } from './keyring.js';

/** Seals a page of the imports' records under the first master key. One that no key opens is left to the next import. */
export function* rewrapImports(sql: Sql, keyring: Keyring, after: number, limit: number) {
  const found = yield* importsAfter(sql, after, limit + 1);
  let rewrapped = 0;
  for (const { seq, scope, name, digests } of found.slice(0, limit)) {
    if (keyring.isCurrent(digests)) continue;
    const context = importContext(scope, name);
    try {
      yield* resealImport(sql, seq, keyring.seal(keyring.open(digests, context), context));
      rewrapped++;
    } catch (error) {
      if (!hasCode(error, 'key_unavailable')) throw error;
    }
  }
  return { found, rewrapped };
}
