import { setImmediate as nextTurn } from 'node:timers/promises';
import { recordIfUsed, unrecorded } from '../store/catalog/first-use.js';
import { holdersOf } from '../store/catalog/tenant-records.js';
import type { Store } from '../store/store.js';

const ALIASES_PER_READ = 500;
/** Anything else names no tenant, and might fail the read that it shares with others. */
const STORABLE = /^[^\p{Cc}\p{Cs}]{1,256}$/u;

type Holders = Map<string | null, string>;

/**
 * Finds tenants by id or uid. Nothing is cached: each answer comes from a read that began after the question, so a uid
 * that has passed to another tenant is never taken for the old one. The callers of a turn share that read.
 */
export function aliasFinder({ publisher, database }: Store): (alias: string) => Promise<string | undefined> {
  let next: { aliases: Set<string>; holders: Promise<Holders> } | undefined;

  async function readShared(aliases: Set<string>): Promise<Holders> {
    await nextTurn();
    if (next?.aliases === aliases) next = undefined;
    return publisher.run((sql) => holdersOf(sql, [...aliases]));
  }

  /** A tenant whose first use has only been noted gets its record now. Another process may just have made it. */
  async function findNew(alias: string): Promise<string | undefined> {
    const uses = await database.read((sql) => unrecorded(sql, [alias]));
    if (uses.length > 0) await database.write((sql) => recordIfUsed(sql, [alias]));
    return (await database.read((sql) => holdersOf(sql, [alias]))).get(alias);
  }

  return async (alias) => {
    if (!STORABLE.test(alias)) return undefined;
    if (!next || next.aliases.size >= ALIASES_PER_READ) {
      const aliases = new Set<string>();
      next = { aliases, holders: readShared(aliases) };
    }
    next.aliases.add(alias);
    return (await next.holders).get(alias) ?? findNew(alias);
  };
}
