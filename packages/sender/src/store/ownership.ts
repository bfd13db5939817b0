import { type Compilable, type RawBuilder, sql as raw, type Selectable } from 'kysely';
import type { EndpointHealth } from '../model/endpoint.js';
import { type Database, numberList, numberTable, type Sql } from './database.js';
import type { EndpointRow } from './records/endpoints.js';
import { type EndpointWithKeys, type KeyRow, withKeys } from './records/keys.js';
import type { Tables } from './tables.js';

export type Peer = Pick<Selectable<Tables['hookseal_processes']>, 'id' | 'step' | 'seen_at' | 'expires_at' | 'load'>;
export type Share = Tables['hookseal_shares'];

/** What a process is doing that no delivery's row shows. */
export interface Doing {
  /** The deliveries whose requests are out, each with the attempts that it had before. */
  sending: [event: number, endpoint: number, attempts: number][];
  /** The endpoints that wait for a permit. */
  limited: [endpoint: number, until: number | null][];
}

/** How often a process renews its lease and looks for changes: while it owns anything, and while it does not. */
export const BEAT_MS = 250;
export const IDLE_BEAT_MS = 2000;
/**
 * A request may start only this soon after a beat began, so a change that another process makes takes effect within a
 * second. Over a slow link to the store the time is longer, up to `most`.
 */
export const TRUST_MS = { least: 900, most: 4000 };

/** A started process is seen every 2 s at the least. Between two drains, no process is seen at all. */
const SEEN_WITHIN_MS = { started: 10_000, drained: 5 * 60_000 };

/** All that a process tells the store about what it owns, in one commit. Sending it again, with a new step, is safe. */
export interface Beat {
  process: number;
  step: number;
  leaseMs: number;
  load: number | null;
  sending: string | undefined;
  doing?: string;
  /** Processes to end, unless they have taken another step. */
  ending: Pick<Peer, 'id' | 'step'>[];
  /** Written unless the endpoint has been revised since. */
  health: (EndpointHealth & { endpoint: number; revision: number })[];
  release: number[];
  /** The endpoints to take. Each is taken if no process owns it, and is then read if this process owns it. */
  acquire: number[];
  /**
   * The shares to lease. Each gets up to `slots` of what other processes leave of `cap`. A share that wants nothing is
   * given up.
   */
  shares: { pool: string; slots: number; wanted: number; cap: number }[];
  /**
   * The sum of the revisions of the process's endpoints, as it knows them. It is given to ask whether any endpoint has
   * changed.
   */
  revisions: number | undefined;
  wantsRivals: boolean;
}

export interface Renewal {
  /** By the store's clock. */
  now: number;
  peers: Peer[];
  /** If the sum of the revisions differed from the store's: every endpoint that the process owned before this beat. */
  revised: { endpoint: number; revision: number }[];
  acquired: EndpointWithKeys[];
  granted: Pick<Share, 'pool' | 'slots'>[];
  /** Other processes' shares of the pools in which it has one. */
  rivals: Share[];
}

/** Adds a process, and returns its number, which is the epoch of everything that it will own. */
export async function join(database: Database, leaseMs: number, isDrain: boolean): Promise<number> {
  const [, rows] = await database.batch(
    (sql, now) => [
      sql.deleteFrom('hookseal_processes').where('ended', '=', 1),
      sql
        .insertInto('hookseal_processes')
        .values({
          step: 0,
          ended: 0,
          seen_at: now,
          expires_at: raw`${now} + ${leaseMs}`,
          load: 0,
          sending: '[]',
          is_drain: Number(isDrain),
        })
        .returning('id'),
    ],
    'ownership',
  );
  return (rows as [{ id: number }])[0].id;
}

/** Ends a process and frees all that it owned. Its row stays, to say when it was last seen. */
export async function leave(database: Database, process: number): Promise<void> {
  await database.batch(
    (sql, now) => [
      sql.updateTable('hookseal_processes').set({ ended: 1, seen_at: now, sending: '[]' }).where('id', '=', process),
      ...freeEnded(sql),
    ],
    'ownership',
  );
}

function freeEnded(sql: Sql): Compilable[] {
  const ended = sql.selectFrom('hookseal_processes').select('id').where('ended', '=', 1);
  return (['hookseal_owners', 'hookseal_shares'] as const).map((table) =>
    sql.deleteFrom(table).where('process', 'in', ended),
  );
}

/** Resolves to nothing, and changes nothing, if the process has been ended or has taken a later step. */
export async function beat(database: Database, given: Beat): Promise<Renewal | undefined> {
  let names: string[] = [];
  const takes = given.ending.length + given.acquire.length + given.shares.length > 0;
  const results = await database.batch(
    (sql, now) => {
      const statements = Object.entries(statementsOf(sql, now, given)).flatMap(([name, each]) =>
        each ? [each].flat().map((statement) => ({ name, statement })) : [],
      );
      names = statements.map(({ name }) => name);
      return statements.map(({ statement }) => statement);
    },
    takes ? 'ownership' : undefined,
  );
  const rowsOf = <Row>(name: keyof ReturnType<typeof statementsOf>) => (results[names.indexOf(name)] ?? []) as Row[];
  const [renewed] = rowsOf<{ seen_at: number }>('renewed');
  return (
    renewed && {
      now: renewed.seen_at,
      peers: rowsOf('peers'),
      revised: rowsOf('revised'),
      acquired: withKeys(rowsOf<EndpointRow>('endpoints'), rowsOf<KeyRow>('keys')),
      granted: rowsOf('granted'),
      rivals: rowsOf('rivals'),
    }
  );
}

function statementsOf(sql: Sql, now: RawBuilder<number>, given: Beat) {
  const { process, step, leaseMs, load, sending, doing, ending, health, release, acquire, revisions } = given;
  const processes = sql.selectFrom('hookseal_processes').where('ended', '=', 0);
  // No statement can stop those after it, so each write checks that the first one passed.
  const isRenewed = raw<boolean>`exists ${processes.select('id').where('id', '=', process).where('step', '=', step)}`;
  const owned = sql.selectFrom('hookseal_owners').where('process', '=', process);
  const ownedWithRows = owned.innerJoin('hookseal_endpoints', 'seq', 'endpoint');
  const acquired = owned.select('endpoint').where('endpoint', 'in', numberList(acquire));
  const ownShares = sql.selectFrom('hookseal_shares').select('pool').where('process', '=', process);
  const [wanted, unwanted] = [true, false].map((wants) =>
    given.shares.filter((share) => share.wanted > 0 === wants),
  ) as [Beat['shares'], Beat['shares']];

  return {
    renewed: sql
      .updateTable('hookseal_processes')
      .set({ step, load, sending, doing, seen_at: now, expires_at: raw`${now} + ${leaseMs}` })
      .where((eb) => eb.and({ id: process, ended: 0 }).and('step', '<', step))
      .returning('seen_at'),
    ended: ending.length > 0 && [
      sql
        .updateTable('hookseal_processes')
        .set({ ended: 1, sending: '[]' })
        .where((eb) => eb.or(ending.map(({ id, step }) => eb.and({ id, step }))))
        .where(isRenewed),
      ...freeEnded(sql),
    ],
    peers: processes.select(['id', 'step', 'seen_at', 'expires_at', 'load']).where('id', '<>', process),
    health:
      health.length > 0 &&
      sql
        .updateTable('hookseal_endpoints')
        .from(
          numberTable(
            health.map((h) => [
              h.endpoint,
              h.revision,
              h.failures,
              h.faults,
              h.failingSince,
              h.outage,
              h.openUntil,
              h.restUntil,
            ]),
          ).as('given'),
        )
        .set({
          failures: raw`column3`,
          faults: raw`column4`,
          failing_since: raw`column5`,
          outage: raw`column6`,
          open_until: raw`column7`,
          rest_until: raw`column8`,
        })
        .where(raw<boolean>`seq = column1 and revision = column2`)
        .where(isRenewed),
    released:
      release.length > 0 &&
      sql
        .deleteFrom('hookseal_owners')
        .where('process', '=', process)
        .where('endpoint', 'in', numberList(release))
        .where(isRenewed),
    revised:
      revisions !== undefined &&
      ownedWithRows
        .select(['endpoint', 'revision'])
        .where(raw<boolean>`${ownedWithRows.select(raw`sum(revision)`.as('sum'))} <> ${revisions}`),
    taken:
      acquire.length > 0 &&
      sql
        .insertInto('hookseal_owners')
        .columns(['endpoint', 'process'])
        .expression(
          sql
            .selectFrom('hookseal_endpoints')
            .select(['seq', raw.lit(process).as('process')])
            .where('seq', 'in', numberList(acquire))
            .where(isRenewed),
        )
        .onConflict((conflict) => conflict.doNothing()),
    // Endpoints are read before keys. Keys that are newer than the revision are just read again, but older ones would
    // stay in use.
    endpoints: acquire.length > 0 && sql.selectFrom('hookseal_endpoints').selectAll().where('seq', 'in', acquired),
    keys:
      acquire.length > 0 &&
      sql.selectFrom('hookseal_keys').selectAll().where('endpoint', 'in', acquired).where('secret', 'is not', null),
    givenUp:
      unwanted.length > 0 &&
      sql
        .deleteFrom('hookseal_shares')
        .where('process', '=', process)
        .where(
          'pool',
          'in',
          unwanted.map(({ pool }) => pool),
        )
        .where(isRenewed),
    granted: wanted.length > 0 && takeShares(sql, process, wanted, isRenewed),
    rivals:
      given.wantsRivals &&
      sql.selectFrom('hookseal_shares').selectAll().where('process', '<>', process).where('pool', 'in', ownShares),
  };
}

function takeShares(sql: Sql, process: number, shares: Beat['shares'], isRenewed: RawBuilder<boolean>) {
  const rows = shares.map(({ pool, slots, wanted, cap }) => raw`(${pool}, ${raw.raw(`${slots}, ${wanted}, ${cap}`)})`);
  const taken = sql
    .selectFrom('hookseal_shares')
    .select(raw`coalesce(sum(slots), 0)`.as('taken'))
    .where(raw<boolean>`pool = column1`)
    .where('process', '<>', process);
  const asks = raw`(select column1, column2, column3, column4 - ${taken} as free from (values ${raw.join(rows)}) as given)`;
  return sql
    .insertInto('hookseal_shares')
    .columns(['pool', 'process', 'slots', 'wanted'])
    .expression(
      raw`select column1, ${raw.lit(process)}, case when column2 < free then column2 when free > 0 then free else 0 end, column3
        from ${asks} as asks where ${isRenewed}`,
    )
    .onConflict((conflict) =>
      conflict
        .columns(['pool', 'process'])
        .doUpdateSet(({ ref }) => ({ slots: ref('excluded.slots'), wanted: ref('excluded.wanted') })),
    )
    .returning(['pool', 'slots']);
}

/** Every process on record, with the store's clock. */
export async function listProcesses(database: Database) {
  const [rows] = await database.batch((sql, now) => [
    sql.selectFrom('hookseal_processes').selectAll().select(now.as('now')),
  ]);
  return rows as (Selectable<Tables['hookseal_processes']> & { now: number })[];
}

export const isDelivering = ({ ended, is_drain, seen_at, now }: Awaited<ReturnType<typeof listProcesses>>[number]) =>
  is_drain ? now - seen_at < SEEN_WITHIN_MS.drained : !ended && now - seen_at < SEEN_WITHIN_MS.started;
