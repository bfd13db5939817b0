import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import { hasCode } from '../model/errors.js';
import { STORED_AS } from '../model/features.js';
import { DAY_SECONDS } from '../model/fields.js';
import { newId } from '../model/ids.js';
import { FAN_OUT_HINT } from '../model/job.js';
import type { NotificationSettings } from '../model/options.js';
import { asksByName } from '../policy/notices.js';
import { planFanOuts } from '../policy/routing.js';
import type { Program, Sql } from '../store/database.js';
import type { Commit, NewEvent } from '../store/queue.js';
import {
  askingEndpoints,
  composeNotices,
  forgetNotices,
  hasNoticeWork,
  isAbandoned,
  switchOffSome,
  switchOn,
  tallyFacts,
  waitingNotices,
} from '../store/records/notices.js';
import { readRoutes } from '../store/records/routes.js';

/** Only chores take this lock, so no delivery or API call waits for a notice. */
const LOCK = 'activity';
/** A limit, so that a steady stream of new facts cannot delay the notices of those that are already counted. */
const TALLIES_PER_ROUND = 100;
/** Processes with and without the option run side by side during a deploy, so one without it waits this long. */
const ABANDONED_MS = DAY_SECONDS * 1000;

/** Has the store record facts if this process sends notices, and tells other processes that one still does. */
export async function keepNoticesOn({ store, settings: { notifications, now } }: Context): Promise<void> {
  if (notifications) await store.chores.write((sql) => switchOn(sql, store.kind, notifications.failures, now()), LOCK);
}

/** Stops the recording of facts that no process sends any more. */
export async function dropAbandonedNotices({ store, settings }: Context, signal: AbortSignal): Promise<void> {
  const before = settings.now() - ABANDONED_MS;
  if (!(await store.chores.read((sql) => isAbandoned(sql, before)))) return;
  while (!signal.aborted && (await store.chores.write((sql) => switchOffSome(sql, store.kind, before), LOCK))) {
    await nextTurn();
  }
}

/** Turns recorded facts into events. Any number of processes may do so at once, and any may stop at any point. */
export class Notifier {
  readonly #context: Context;
  readonly #settings: NotificationSettings;
  readonly #signal: AbortSignal;
  #last: Promise<unknown> = Promise.resolve();
  /** Goes up with each round that found something to do. */
  busyRounds = 0;

  constructor(context: Context, settings: NotificationSettings, signal: AbortSignal) {
    this.#context = context;
    this.#settings = settings;
    this.#signal = signal;
  }

  /** Queues the notices that are due, after any round that is under way. */
  round(): Promise<void> {
    const round = this.#last.then(() => this.#work());
    this.#last = round.catch(() => {});
    return round;
  }

  async #work(): Promise<void> {
    const { store, settings } = this.#context;
    if (this.#signal.aborted) return;
    if (!(await store.chores.read((sql) => hasNoticeWork(sql, this.#settings, settings.now())))) return;
    const step = async (program: (sql: Sql) => Program<boolean>) => {
      await nextTurn();
      return !this.#signal.aborted && store.chores.write(program, LOCK);
    };
    for (let left = TALLIES_PER_ROUND; left > 0 && (await step(tallyFacts)); ) left--;
    // The time is read once for the whole round. Otherwise a long round would find the same tenants due again.
    const now = settings.now();
    for (let hasMore = true; hasMore; ) {
      hasMore = await step((sql) => composeNotices(sql, this.#settings, now));
      while (!this.#signal.aborted && (await this.#publishSome())) await nextTurn();
    }
    this.busyRounds++;
  }

  /** Resolves to whether there may be more. */
  async #publishSome(): Promise<boolean> {
    const { store, settings, link } = this.#context;
    const { operatorTenant } = this.#settings;
    const { notices, commit } = await store.chores.read((sql) => nextCommit(sql, operatorTenant, settings.now()));
    if (notices.length === 0) return false;
    try {
      if (commit.events.length > 0) await store.publisher.enqueue(commit);
    } catch (error) {
      // A conflict means that another process is storing the same notices.
      if (hasCode(error, 'conflict')) return false;
      throw error;
    }
    link.wake([FAN_OUT_HINT]);
    await store.chores.write((sql) => forgetNotices(sql, notices), LOCK);
    return true;
  }
}

/** The events for the oldest notices. They are stored as fan-outs, so the commit is small however many endpoints ask. */
function* nextCommit(sql: Sql, operator: string | undefined, now: number) {
  const waiting = yield* waitingNotices(sql);
  const fresh = waiting.filter(({ event }) => event === null);
  const commit: Commit = { events: [], audiences: [], fanOuts: [], checks: [] };
  for (const { tenant, type, data, idempotency_key } of fresh) {
    const asking = tenant === operator ? undefined : yield* askingEndpoints(sql, tenant);
    const named =
      asking && new Set(asking.flatMap(({ seq, events }) => (asksByName(JSON.parse(events), type) ? seq : [])));
    if (named?.size === 0) continue;
    const event = eventOf(tenant, type, data, idempotency_key, now);
    const matching = (yield* readRoutes(sql, [tenant])).get(tenant)?.audienceOf(event) ?? [];
    const audience = matching.filter(({ endpoint }) => named?.has(endpoint) ?? true);
    commit.events.push(event);
    commit.audiences.push([]);
    for (const { plan, remaining } of planFanOuts([{ id: event.id, audience }])) {
      commit.fanOuts.push({ tenant, createdAt: now, remaining, plan: JSON.stringify(plan) });
    }
  }
  return { notices: waiting.map(({ seq }) => seq), commit };
}

function eventOf(tenant: string, type: string, data: string, key: string, now: number): NewEvent {
  return {
    id: newId('msg'),
    tenant,
    type,
    body: Buffer.from(JSON.stringify({ type, timestamp: new Date(now), data: JSON.parse(data) })),
    contentType: null,
    isTest: false,
    orderingKey: null,
    idempotencyKey: key,
    // No fingerprint is needed, because this idempotency key is never used for other content.
    fingerprint: null,
    createdAt: now,
    storedAs: STORED_AS.plain,
    channels: null,
    deliverAt: null,
  };
}
