import { type RawBuilder, sql as raw } from 'kysely';
import { attemptColumns } from '../attempt-row.js';
import { all, type Program, type Sql } from '../database.js';
import type { AttemptColumns } from '../tables.js';
import { type DeliveryKey, hasKey } from './deliveries.js';

export interface AttemptKey extends DeliveryKey {
  number: number;
}

export interface AttemptFilter {
  succeeded?: boolean;
  /** The range of its HTTP status, in which 0 is no answer. */
  httpStatus?: [from: number, to: number];
  /** By when it began: from `since`, and before `until`. */
  since?: number;
  until?: number;
  number?: number;
  /** Of this key's delivery, only the attempts before it. */
  before?: AttemptKey;
}

export type FoundAttempt = AttemptKey & AttemptColumns & { succeeded: number; is_manual: number };

const ANSWERED_WELL = raw`error_code is null and http_status between 200 and 299`;
const asNumber = (condition: RawBuilder<unknown>) => raw<number>`case when ${condition} then 1 else 0 end`;

/** The attempts of some deliveries, by event, endpoint and number, each from the highest down. */
export function findAttempts(
  sql: Sql,
  keys: DeliveryKey[],
  filter: AttemptFilter,
  limit: number,
): Program<FoundAttempt[]> {
  const { succeeded, httpStatus, since, until, number, before } = filter;
  const earlier = sql
    .selectFrom('hookseal_attempts')
    .select(['event', 'endpoint', 'number', ...attemptColumns, asNumber(ANSWERED_WELL).as('succeeded')]);
  const last = sql
    .selectFrom('hookseal_finished')
    .select([
      'event',
      'endpoint',
      'attempts as number',
      ...attemptColumns,
      asNumber(raw`status = 'succeeded'`).as('succeeded'),
    ])
    .$narrowType<AttemptColumns>();
  const logged = earlier.where(hasKey(keys)).unionAll(last.where(hasKey(keys)).where('started_at', 'is not', null));
  const followsReplay = sql
    .selectFrom('hookseal_attempts as p')
    .select('p.number')
    .where(raw<boolean>`p.event = logged.event and p.endpoint = logged.endpoint and p.number = logged.number - 1`)
    .where('p.replayed', '=', 1);
  const checks = [
    succeeded !== undefined && raw<boolean>`succeeded = ${Number(succeeded)}`,
    httpStatus !== undefined && raw<boolean>`coalesce(http_status, 0) between ${httpStatus[0]} and ${httpStatus[1]}`,
    since !== undefined && raw<boolean>`started_at >= ${since}`,
    until !== undefined && raw<boolean>`started_at < ${until}`,
    number !== undefined && raw<boolean>`number = ${raw.lit(number)}`,
    before !== undefined &&
      raw.raw<boolean>(`(event, endpoint, number) < (${[before.event, before.endpoint, before.number]})`),
  ];
  return all(
    sql
      .selectFrom(logged.as('logged'))
      .selectAll()
      .select(asNumber(raw`${followsReplay} is not null`).as('is_manual'))
      .where((eb) => eb.and(checks.filter((check) => check !== false)))
      .orderBy('event', 'desc')
      .orderBy('endpoint', 'desc')
      .orderBy('number', 'desc')
      .limit(limit),
  );
}

export function* eraseExcerpt(sql: Sql, { event, endpoint, number }: AttemptKey): Program<void> {
  const erased = { excerpt: null };
  yield* all(
    sql
      .updateTable('hookseal_attempts')
      .set(erased)
      .where((eb) => eb.and({ event, endpoint, number })),
  );
  yield* all(
    sql
      .updateTable('hookseal_finished')
      .set(erased)
      .where((eb) => eb.and({ event, endpoint, attempts: number })),
  );
}
