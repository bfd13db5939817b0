import type { Claim } from '../contract.js';
import type { Database } from './database.js';
import { long, NOW, text, whole } from './literals.js';
import { type Address, addressIn, at, KEY, keyIn, named, nameOf, perRow, unlocked, updateOf } from './rows.js';
import { PHASE } from './tables.js';
import { isSmall, together } from './together.js';

interface Completion {
  readonly claim: Claim;
  readonly address: Address | undefined;
  readonly retentionMs: number;
  readonly answer: string;
}

/**
 * The assignments that complete an event. They touch no unique index, so a handler's transaction that stays open
 * afterwards blocks no other event.
 */
export const completion = (retentionMs: string | number, answer: string) =>
  `phase = ${PHASE.completed}, expires_ms = ${NOW} + ${retentionMs}, answer = ${answer},
  queue = IF(line IS NULL, NULL, queue), ordering_key = NULL, meta = NULL, body = NULL, error = NULL`;

const owned = (rows: (Completion & Address)[]) => `token = ${perRow(rows, ({ claim }) => text(claim.token))}`;

/**
 * Gives a function that tries to complete an event in a shared statement. False does not mean that the claim is lost:
 * the caller must then read the row to find out.
 */
export function completer(db: Database): (claim: Claim, address?: Address, answer?: string) => Promise<boolean> {
  async function locate(completions: Completion[]): Promise<(Completion & Address)[]> {
    const lost = completions.filter(({ address }) => !address).map(({ claim }) => claim);
    const found = lost.length
      ? await db.glance(
          `SELECT ${KEY}, source, identity FROM ${db.events} e FORCE INDEX (by_name) WHERE ${named(lost)}`,
        )
      : [];
    const addresses = new Map(found.map((cells) => [nameOf(keyIn(cells)), addressIn(cells)]));
    const byNonce = new Map<number, Completion & Address>();
    for (const each of completions) {
      const address = each.address ?? addresses.get(nameOf(each.claim));
      if (address && !byNonce.has(address.nonce)) byNonce.set(address.nonce, Object.assign(each, address));
    }
    return [...byNonce.values()];
  }

  async function completeMany(completions: Completion[]): Promise<boolean[]> {
    const located = await locate(completions);
    const rows = located.length > 1 ? await unlocked(db, located, owned(located)) : located;
    if (rows.length === 0) return completions.map(() => false);
    const changes = completion(
      perRow(rows, ({ retentionMs }) => retentionMs),
      perRow(rows, ({ answer }) => answer),
    );
    const { affectedRows } = await db.write(updateOf(db, changes, `${at(rows)} AND ${owned(rows)}`));
    const done = new Set<Completion>(affectedRows === rows.length ? rows : []);
    return completions.map((each) => done.has(each));
  }

  const complete = together(completeMany);
  return async (claim, address, answer) => {
    const each = { claim, address, retentionMs: whole(claim.retentionMs), answer: long(answer) };
    return isSmall(each.answer.length, await db.longest()) && complete(each);
  };
}
