import type { EventKey, RecordState } from '../contract.js';
import type { Database } from './database.js';
import { groupsOf, NOW, text } from './literals.js';
import { type Cells, numberIn, textIn } from './statements.js';
import { PHASE } from './tables.js';

/** A row's primary key. */
export interface Address {
  readonly firstSeenMs: number;
  readonly nonce: number;
}

/** Every write raises `version`, so a write that was decided from an older version changes nothing. */
export interface Version extends Address {
  readonly version: number;
}

export const KEY = 'e.first_seen_ms, e.nonce';
export const addressIn = (cells: Cells): Address => ({
  firstSeenMs: numberIn(cells.first_seen_ms),
  nonce: numberIn(cells.nonce),
});
export const versionIn = (cells: Cells): Version => ({ ...addressIn(cells), version: numberIn(cells.version) });
export const keyIn = (cells: Cells): EventKey => ({ source: `${cells.source}`, identity: `${cells.identity}` });
export const nameOf = ({ source, identity }: EventKey) => `${source.length} ${source}${identity}`;

/**
 * Each process numbers its rows upwards from a random start. If two rows get the same millisecond and nonce, one insert
 * fails and is sent again.
 */
export const randomNonce = () => Math.floor(Math.random() * 2 ** 52);

export function at(rows: readonly Address[]): string {
  const groups = groupsOf(rows, ({ firstSeenMs }) => `${firstSeenMs}`);
  return `(${groups.map(([ms, group]) => `first_seen_ms = ${ms} AND nonce IN (${group.map(({ nonce }) => nonce)})`).join(' OR ')})`;
}

export function named(events: readonly EventKey[]): string {
  const groups = groupsOf(events, ({ source }) => source).map(
    ([source, group]) => `source = ${text(source)} AND identity IN (${group.map(({ identity }) => text(identity))})`,
  );
  return `(${groups.join(' OR ')})`;
}

/** A SQL expression that gives each of the rows its own value. */
export function perRow<Row extends Address>(rows: readonly Row[], literalOf: (row: Row) => string | number): string {
  const values = rows.map(literalOf);
  if (values.every((value) => value === values[0])) return `${values[0]}`;
  return `CASE nonce ${rows.map(({ nonce }, index) => `WHEN ${nonce} THEN ${values[index]}`).join(' ')} END`;
}

const unchanged = (rows: readonly Version[]) => `${at(rows)} AND version = ${perRow(rows, (row) => row.version)}`;

// The index is forced, because on a small table the server might scan, and so lock, every row.
export const byKey = ({ events }: Database) => `${events} e FORCE INDEX (PRIMARY)`;

export const updateOf = (db: Database, changes: string, condition: string) =>
  `UPDATE ${byKey(db)} SET ${changes}, version = version + 1 WHERE ${condition}`;

/**
 * The rows that exist and that no transaction has locked. An UPDATE cannot skip a locked row, so call this before one.
 */
export async function unlocked<Row extends Address>(db: Database, rows: readonly Row[], also = 'TRUE'): Promise<Row[]> {
  if (rows.length === 0) return [];
  const sql = `SELECT nonce FROM ${byKey(db)} WHERE ${at(rows)} AND ${also} LIMIT ${rows.length} FOR UPDATE SKIP LOCKED`;
  const free = new Set((await db.glance(sql)).map(({ nonce }) => numberIn(nonce)));
  return rows.filter(({ nonce }) => free.has(nonce));
}

/** Changes the rows that are still at the version that was read, and resolves to how many those were. */
export async function update(db: Database, rows: readonly Version[], changes: string, also = 'TRUE'): Promise<number> {
  if (rows.length === 0) return 0;
  return (await db.write(updateOf(db, changes, `${unchanged(rows)} AND ${also}`))).affectedRows;
}

export async function remove(db: Database, rows: readonly Version[]): Promise<number> {
  if (rows.length === 0) return 0;
  const sql = `DELETE ${db.events} FROM ${db.events} FORCE INDEX (PRIMARY) WHERE ${unchanged(rows)}`;
  return (await db.write(sql)).affectedRows;
}

const renewal = ({ renewals }: Database) =>
  `(SELECT r.until_ms FROM ${renewals} r WHERE r.nonce = e.nonce AND r.token = e.token)`;
export const isNotRenewed = (db: Database) => `COALESCE(${renewal(db)}, 0) <= ${NOW}`;
export const leaseEnd = (db: Database) => `GREATEST(e.lease_until_ms, COALESCE(${renewal(db)}, 0))`;

/** A `RecordState`, or `expired`. */
export const stateOf = (db: Database) => `CASE
  WHEN e.phase = ${PHASE.processing} AND e.token IS NOT NULL AND ${leaseEnd(db)} > ${NOW} THEN 'running'
  WHEN e.expires_ms <= ${NOW} THEN 'expired'
  WHEN e.phase = ${PHASE.completed} THEN 'completed'
  WHEN e.phase = ${PHASE.dead} THEN 'dead'
  WHEN e.queue IS NULL THEN 'failed'
  ELSE 'waiting' END`;

/** What a decision about one event needs. */
export interface Row extends Version {
  readonly state: RecordState | 'expired';
  readonly token: string | undefined;
  readonly attempts: number;
  readonly leaseLeftMs: number;
  readonly queue: string | undefined;
  readonly orderingKey: string | undefined;
  readonly isInLine: boolean;
  readonly answer: string | undefined;
}

export async function readRows(db: Database, events: readonly EventKey[]): Promise<(Row | undefined)[]> {
  const found =
    await db.read(`SELECT ${KEY}, version, source, identity, token, attempts, queue, ordering_key, place, answer,
      CAST(${stateOf(db)} AS BINARY) AS state, ${leaseEnd(db)} - ${NOW} AS lease_left_ms
    FROM ${db.events} e FORCE INDEX (by_name) WHERE ${named(events)} LIMIT ${events.length}`);
  const rows = new Map(found.map((cells) => [nameOf(keyIn(cells)), rowIn(cells)]));
  return events.map((event) => rows.get(nameOf(event)));
}

function rowIn(cells: Cells): Row {
  return {
    ...versionIn(cells),
    state: textIn(cells.state) as Row['state'],
    token: textIn(cells.token),
    attempts: numberIn(cells.attempts),
    leaseLeftMs: numberIn(cells.lease_left_ms),
    queue: textIn(cells.queue),
    orderingKey: textIn(cells.ordering_key),
    isInLine: cells.place !== null,
    answer: textIn(cells.answer),
  };
}
