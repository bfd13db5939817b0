import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { Context } from '../context.js';
import { hasCode } from '../model/errors.js';
import { STORED_AS } from '../model/features.js';
import { type PageRequest, toPage } from '../model/page.js';
import { all, first, numberList, type Program, type Sql } from '../store/database.js';
import { importsAfter } from '../store/records/imports.js';
import { ENVELOPE_PREFIX_LENGTH } from './keyring.js';
import { notePayloadKey, payloadKeys } from './payload-keys.js';
import { bodyContext, digestContext, isMarked, openExcerpt, sealExcerpt, sealedBytesOf } from './payloads.js';
import { type RewrapPage, rewrap } from './rewrap.js';
import { findAnswers, rewrapAnswers } from './rewrap-answers.js';
import { rewrapImports } from './rewrap-imports.js';

/**
 * The stage of a re-wrap, which is the second number of its cursor. It also carries from page to page whether any
 * payload has failed.
 */
const STAGE = { endpoints: 0, payloads: 1, payloadsAfterFailure: 2, answers: 3, imports: 4 };
/** What one commit rewrites. */
const STEP = { rows: 50, bytes: 1024 * 1024 };

export interface FullRewrapPage extends RewrapPage {
  /** Events with a body or an excerpt that no master key opens. Those are left as they were. */
  failedEvents: { tenant: string; eventId: string; reason: string }[];
}

/** One page of a re-wrap, which covers the endpoints' secrets, the imports' records, the stored answers and, if any may be encrypted, the payloads. */
export async function rewrapPage(context: Context, { cursor, limit }: PageRequest): Promise<FullRewrapPage> {
  const { store, keyring, settings } = context;
  const { database } = store;
  const [after, stage] = cursor ?? [0, STAGE.endpoints];
  const toPayloads = async () =>
    settings.encryptPayloads || (await database.read(payloadKeys)).length > 0 ? `0-${STAGE.payloads}` : null;
  const toAnswers = async () => ((await findAnswers(database, 0, 1)).length > 0 ? `0-${STAGE.answers}` : toPayloads());
  const toImports = async () =>
    (await database.read((sql) => importsAfter(sql, 0, 1))).length > 0 ? `0-${STAGE.imports}` : toAnswers();
  if (stage === STAGE.endpoints) {
    const page = await database.write((sql) => rewrap(sql, keyring, { cursor, limit }));
    return { ...page, failedEvents: [], nextCursor: page.nextCursor ?? (await toImports()) };
  }
  if (stage === STAGE.imports) {
    const { found, rewrapped } = await database.write((sql) => rewrapImports(sql, keyring, after, limit));
    const { nextCursor } = toPage(found, limit, ({ seq }) => [seq, stage], String);
    return { rewrapped, failed: [], failedEvents: [], nextCursor: nextCursor ?? (await toAnswers()) };
  }
  if (stage === STAGE.answers) {
    const found = await findAnswers(database, after, limit + 1);
    const rewrapped = await rewrapAnswers(context, found.slice(0, limit));
    const { nextCursor } = toPage(found, limit, ({ seq }) => [seq, stage], String);
    return { rewrapped, failed: [], failedEvents: [], nextCursor: nextCursor ?? (await toPayloads()) };
  }

  await database.batch((sql) => [notePayloadKey(sql, keyring)]);
  const rows = await database.read((sql) => eventsAfter(sql, after, limit + 1));
  const pass = new Pass(context, rows.slice(0, limit));
  await pass.run();
  const hasFailed = stage === STAGE.payloadsAfterFailure || pass.failures.size > 0;
  const next = hasFailed ? STAGE.payloadsAfterFailure : STAGE.payloads;
  const { nextCursor } = toPage(rows, limit, ({ seq }) => [seq, next], String);
  if (!nextCursor && !hasFailed) {
    await database.batch((sql) => [sql.deleteFrom('hookseal_payload_keys').where('id', '<>', keyring.sealingId)]);
  }
  const failedEvents = rows.flatMap(({ seq, tenant, id: eventId }) => {
    const reason = pass.failures.get(seq);
    return reason === undefined ? [] : { tenant, eventId, reason };
  });
  return { rewrapped: pass.rewrapped, failed: [], failedEvents, nextCursor };
}

function eventsAfter(sql: Sql, after: number, limit: number) {
  const start = raw<Buffer | null>`substr(body, 1, ${raw.lit(ENVELOPE_PREFIX_LENGTH)})`.as('start');
  const events = sql.selectFrom('hookseal_events').select(['seq', 'id', 'tenant', 'stored_as', start]);
  return all(events.where('seq', '>', after).orderBy('seq').limit(limit));
}

type EventRow = ReturnType<typeof eventsAfter> extends Program<(infer Row)[]> ? Row : never;
type ExcerptKey = [event: number, endpoint: number, number: number];

/** Seals some events' payloads under the first master key. Each step reads and writes under the lock that an erasure takes. */
class Pass {
  rewrapped = 0;
  readonly failures = new Map<number, string>();

  constructor(
    private readonly context: Context,
    private readonly events: EventRow[],
  ) {}

  async run(): Promise<void> {
    const { store, keyring, settings } = this.context;
    const stale = this.events.filter(({ stored_as, start }) =>
      stored_as === STORED_AS.sealed
        ? !(start && keyring.isCurrent(start))
        : stored_as === STORED_AS.plain && settings.encryptPayloads,
    );
    for (; stale.length > 0; await nextTurn()) {
      const { seen, done } = await store.database.write((sql) => this.#bodies(sql, stale.slice(0, STEP.rows)));
      stale.splice(0, seen);
      this.rewrapped += done;
    }
    // The tables are done in this order, because a replay moves an attempt from the first table to the second.
    for (const table of this.events.length > 0 ? (['hookseal_finished', 'hookseal_attempts'] as const) : []) {
      for (let after: ExcerptKey | undefined = [0, 0, 0]; after; await nextTurn()) {
        const from: ExcerptKey = after;
        const { last, done } = await store.database.write((sql) => this.#excerpts(sql, table, from));
        after = last;
        this.rewrapped += done;
      }
    }
  }

  *#bodies(sql: Sql, events: EventRow[]): Program<{ seen: number; done: number }> {
    const { keyring } = this.context;
    let [seen, done, room] = [0, 0, STEP.bytes];
    const columns = ['stored_as', 'body', 'idempotency_key', 'fingerprint'] as const;
    for (const { seq, id, tenant } of events) {
      if (room <= 0) break;
      seen++;
      const row = yield* first(sql.selectFrom('hookseal_events').select(columns).where('seq', '=', seq));
      if (!row || row.stored_as === STORED_AS.erased) continue;
      room -= row.body.length;
      const isPlain = row.stored_as === STORED_AS.plain;
      const plain = isPlain ? row.body : this.#open(seq, () => keyring.openPayload(row.body, bodyContext(id)));
      if (!plain) continue;
      const context = digestContext(tenant, row.idempotency_key);
      const digest = row.fingerprint && keyring.openDigest(row.fingerprint, context);
      const fingerprint = digest && keyring.sealDigest(digest, context);
      const change = { body: keyring.sealPayload(plain, bodyContext(id)), fingerprint, stored_as: STORED_AS.sealed };
      yield* all(sql.updateTable('hookseal_events').set(change).where('seq', '=', seq));
      done++;
    }
    return { seen, done };
  }

  *#excerpts(
    sql: Sql,
    table: 'hookseal_finished' | 'hookseal_attempts',
    after: ExcerptKey,
  ): Program<{ last: ExcerptKey | undefined; done: number }> {
    const { keyring, settings } = this.context;
    const number = raw.ref<number>(table === 'hookseal_finished' ? 'attempts' : 'number');
    const key = table === 'hookseal_finished' ? raw`event, endpoint` : raw`event, endpoint, number`;
    const rows = yield* all(
      sql
        .selectFrom(table)
        .select(['event', 'endpoint', number.as('number'), 'excerpt'])
        .where('event', '>=', this.events[0]?.seq ?? 0)
        .where('event', '<=', this.events.at(-1)?.seq ?? 0)
        .where(raw<boolean>`(${key}) > ${numberList(table === 'hookseal_finished' ? after.slice(0, 2) : after)}`)
        .orderBy(key)
        .limit(STEP.rows),
    );
    let done = 0;
    for (const { excerpt, ...row } of rows) {
      if (excerpt === null) continue;
      if (isMarked(excerpt) ? keyring.isCurrent(sealedBytesOf(excerpt)) : !settings.encryptPayloads) continue;
      const plain = this.#open(row.event, () => openExcerpt(keyring, excerpt, row));
      if (plain === undefined) continue;
      const isRow = raw<boolean>`event = ${row.event} and endpoint = ${row.endpoint} and ${number} = ${row.number}`;
      const change = { excerpt: sealExcerpt(keyring, plain, row) };
      yield* all(sql.updateTable(table).set(change).where(isRow));
      done++;
    }
    const last = rows[STEP.rows - 1];
    return { last: last && [last.event, last.endpoint, last.number], done };
  }

  #open<Plain>(event: number, open: () => Plain): Plain | undefined {
    try {
      return open();
    } catch (error) {
      if (!hasCode(error, 'key_unavailable')) throw error;
      this.failures.set(event, error.message);
      return undefined;
    }
  }
}
