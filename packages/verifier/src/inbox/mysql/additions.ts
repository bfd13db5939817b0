import type { Claim, EventKey, Labels, StoredEvent } from '../contract.js';
import type { Database } from './database.js';
import { lineOf } from './lines.js';
import { long, NOW, NOW_US, short, whole } from './literals.js';
import { type Address, keyIn, named, nameOf, randomNonce } from './rows.js';
import { ERRNO, errnoOf, numberIn } from './statements.js';
import { isSmall, together } from './together.js';

interface Addition {
  readonly event: EventKey;
  /** The length of the values that do not depend on the time. */
  readonly length: number;
  values(nowMs: string | number, place: string | number): string;
}

/** Resolves to the new row, or to undefined if the event already has one. */
type Add<Event> = (event: Event) => Promise<Address | undefined>;

const namesOf = ({ source, identity, id, type }: EventKey & Labels) =>
  `${short('source', source)},${short('identity', identity)},${short('label', id)},${short('label', type)}`;

export function claimAdder(db: Database): Add<Claim> {
  const add = adder(db, 'token, attempts, lease_until_ms, expires_ms');
  return async (claim) => {
    const fixed = `${namesOf(claim)},${short('token', claim.token)},1`;
    const [leaseMs, keepMs] = [whole(claim.leaseMs), whole(Math.max(claim.leaseMs, claim.retentionMs))];
    return add({ event: claim, length: fixed.length, values: (now) => `${fixed},${now}+${leaseMs},${now}+${keepMs}` });
  };
}

export function requestOf({ queue, source, orderingKey, meta, body }: StoredEvent) {
  return {
    queue: short('queue', queue),
    ordering_key: short('orderingKey', orderingKey),
    line: lineOf(queue, source, orderingKey),
    meta: long(meta),
    body: long(body),
  };
}

export function storeAdder(db: Database): Add<StoredEvent> {
  const add = adder(db, 'queue, ordering_key, line, meta, body, lease_until_ms, place');
  return async (event) => {
    const { queue, ordering_key, line, meta, body } = requestOf(event);
    const fixed = `${namesOf(event)},${queue},${ordering_key},${line},${meta},${body}`;
    const values: Addition['values'] = (now, place) => `${fixed},${now},${line === 'NULL' ? line : place}`;
    return add({ event, length: fixed.length, values });
  };
}

function adder(db: Database, columns: string): Add<Addition> {
  const insert = `INSERT INTO ${db.events} (first_seen_ms, nonce, source, identity, event_id, event_type, ${columns}) VALUES`;

  async function addOne({ values }: Addition): Promise<Address | undefined> {
    const nonce = randomNonce();
    try {
      // The server's reply carries the argument of LAST_INSERT_ID(), which saves a SELECT.
      const { insertId } = await db.write(
        `${insert} (LAST_INSERT_ID(${NOW}),${nonce},${values('first_seen_ms', NOW_US)})`,
      );
      return { firstSeenMs: insertId, nonce };
    } catch (error) {
      if (errnoOf(error) === ERRNO.duplicate) return undefined;
      throw error;
    }
  }

  async function addMany(additions: Addition[]): Promise<(Address | undefined)[]> {
    if (additions.length === 1) return [await addOne(additions[0] as Addition)];
    // Events that already have a row are left out. One of them would fail the whole INSERT, or make it wait if that row
    // is locked.
    const found = await db.glance(`SELECT NULL AS source, NULL AS identity, ${NOW_US} AS now_us UNION ALL
      SELECT source, identity, NULL FROM ${db.events} FORCE INDEX (by_name)
      WHERE ${named(additions.map(({ event }) => event))} LIMIT ${additions.length + 1}`);
    const nowUs = numberIn(found.find(({ now_us }) => now_us)?.now_us);
    const taken = new Set(found.filter(({ now_us }) => !now_us).map((cells) => nameOf(keyIn(cells))));
    const [firstSeenMs, firstNonce] = [Math.floor(nowUs / 1000), randomNonce()];
    const rows: string[] = [];
    const addresses = additions.map(({ event, values }, index) => {
      const [name, nonce] = [nameOf(event), firstNonce + index];
      if (taken.has(name)) return undefined;
      taken.add(name);
      rows.push(`(${firstSeenMs},${nonce},${values(firstSeenMs, nowUs + index)})`);
      return { firstSeenMs, nonce };
    });
    if (rows.length > 0) await db.write(`${insert} ${rows}`);
    return addresses;
  }

  const add = together(addMany);
  return async (addition) => (isSmall(addition.length, await db.longest()) ? add(addition) : addOne(addition));
}
