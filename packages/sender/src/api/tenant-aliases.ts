import { recordIfUsed, unrecorded } from '../store/records/first-use.js';
import { type Holder, holdersOf } from '../store/records/tenant-records.js';
import { sharedRead } from '../store/shared-read.js';
import type { Store } from '../store/store.js';

/** The form that every id and uid has. Other text names no tenant, and might make the shared read fail for other callers too. */
export const STORABLE = /^[^\p{Cc}\p{Cs}]{1,256}$/u;

/**
 * Finds tenants by id or uid. Nothing is cached: each answer comes from a read that began after the call, so a uid
 * that has passed to another tenant is never taken for the old one.
 */
export function aliasFinder({ publisher, database }: Store): (alias: string) => Promise<Holder | undefined> {
  const findKnown = sharedRead({ publisher }, (sql, aliases) => holdersOf(sql, aliases, 'open'));

  /** A tenant whose first use has only been noted gets its record now. Another process may just have made it. */
  async function findNew(alias: string): Promise<Holder | undefined> {
    const uses = await database.read((sql) => unrecorded(sql, [alias]));
    if (uses.length > 0) await database.write((sql) => recordIfUsed(sql, [alias]));
    return (await database.read((sql) => holdersOf(sql, [alias], 'open'))).get(alias);
  }

  return async (alias) => {
    if (!STORABLE.test(alias)) return undefined;
    return (await findKnown(alias)) ?? findNew(alias);
  };
}
