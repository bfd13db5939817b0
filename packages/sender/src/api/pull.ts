import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../context.js';
import type { NextStep } from '../model/delivery.js';
import { closed } from '../model/errors.js';
import { DAY_SECONDS, type Reference, reference } from '../model/fields.js';
import { type Describes, parse } from '../model/parse.js';
import { nextStep } from '../policy/outcome.js';
import type { Program, Sql } from '../store/database.js';
import { deliveriesByKey } from '../store/records/deliveries.js';
import { type EndpointRow, requireSubscribed } from '../store/records/endpoints.js';
import { expandFanOut } from '../store/records/fan-outs.js';
import { type Answered, acknowledge, extend, release } from '../store/records/pull-answers.js';
import {
  endpointsWithNews,
  findPullEndpoint,
  isFanningOut,
  MAX_LEASE_SECONDS,
  type Receipt,
} from '../store/records/pull-rows.js';
import { createAnnouncer } from './pull/announcer.js';
import { handOut, type PulledEvent, retryOf } from './pull/hand-out.js';
import { MAX_EVENTS, readReceipts, receipts } from './pull/receipts.js';
import { Waiters } from './pull/waiters.js';

/**
 * A read may first have to park many deliveries, such as those behind one ordering key. It spends at most this long on
 * that, beyond its wait.
 */
const CLEARING_MS = 5000;

const leaseSeconds = z.number().min(1).max(MAX_LEASE_SECONDS).default(60);
const read = reference.extend({
  limit: z.int().min(1).max(MAX_EVENTS).default(100),
  waitSeconds: z.number().min(0).max(55).default(0),
  leaseSeconds,
  signal: z.instanceof(AbortSignal).optional(),
});
const answer = reference.extend({ receipts });
const giveBack = answer.extend({
  delaySeconds: z.number().min(0).max(DAY_SECONDS).optional(),
});
const renewal = answer.extend({ leaseSeconds });

/** `id` is a pull endpoint's. */
export interface PullReadInput extends Reference {
  /** The most events to return, up to 1,000. Default: 100. */
  limit?: number | undefined;
  /** How long to wait if nothing is due, up to 55. Default: 0. */
  waitSeconds?: number | undefined;
  /** How long the events are this reader's alone, from 1 to 3,600. Default: 60. */
  leaseSeconds?: number | undefined;
  /** Ends the wait. The read then has no events. */
  signal?: AbortSignal | undefined;
}

/** `id` is a pull endpoint's. */
export interface PullReceiptsInput extends Reference {
  /** The `receipt` of each event that is meant, up to 1,000. */
  receipts: readonly string[];
}

export interface PullReleaseInput extends PullReceiptsInput {
  /** When the events come again, up to a day from now. Default: as the endpoint's retry schedule says. */
  delaySeconds?: number | undefined;
}

export interface PullExtendInput extends PullReceiptsInput {
  /** When the leases end, from 1 to 3,600 seconds from now. Default: 60. */
  leaseSeconds?: number | undefined;
}

true satisfies Describes<PullReadInput, typeof read>;
true satisfies Describes<PullReceiptsInput, typeof answer>;
true satisfies Describes<PullReleaseInput, typeof giveBack>;
true satisfies Describes<PullExtendInput, typeof renewal>;

export interface PullAnswer {
  /** The receipts that were too old for this call. The others took effect. */
  stale: string[];
}

/** What `pull.read()` resolves to. */
export interface PullReadResult {
  /** The events that are now leased to this reader. It is empty if none became due within `waitSeconds`. */
  events: PulledEvent[];
}

export interface PullApi {
  /**
   * Takes the events of a pull endpoint that are due. What is not acknowledged within its lease comes again.
   *
   * @example
   * const { events } = await sender.pull.read({ tenant, id, waitSeconds: 20 });
   * for (const { headers, body } of events) await handle(await verifier.verify({ headers, body }));
   * await sender.pull.acknowledge({ tenant, id, receipts: events.map((event) => event.receipt) });
   */
  read(input: PullReadInput): Promise<PullReadResult>;
  /** Marks deliveries as succeeded. It is safe to repeat, and still works after the lease has ended. */
  acknowledge(input: PullReceiptsInput): Promise<PullAnswer>;
  /** Gives events back as failed attempts. An event with no attempts left becomes a dead letter. */
  release(input: PullReleaseInput): Promise<PullAnswer>;
  /** Moves the end of the events' leases to `leaseSeconds` from now. */
  extend(input: PullExtendInput): Promise<PullAnswer>;
}

export function createPullApi(context: Context): PullApi {
  const { store, settings, signals, link } = context;
  const waiters = new Waiters(context);
  link.readers = waiters;
  const announce = createAnnouncer(context);

  function* look(sql: Sql, named: Reference): Program<{ row: EndpointRow; isDue: boolean; fansOut: boolean }> {
    const row = yield* findPullEndpoint(sql, named);
    requireSubscribed(row.status);
    const isDue = (yield* endpointsWithNews(sql, [row.seq], settings.now())).length > 0;
    return { row, isDue, fansOut: isDue && (yield* isFanningOut(sql, row.tenant)) };
  }

  /** Runs one of a reader's answers in a commit. */
  async function record<Result extends Answered>(
    given: z.output<typeof answer>,
    program: (sql: Sql, row: EndpointRow, receipts: Receipt[], now: number) => Program<Result>,
  ) {
    return store.database.write(function* (sql) {
      const row = yield* findPullEndpoint(sql, given);
      const byText = readReceipts(given.receipts, row.seq);
      const result = byText.size > 0 ? yield* program(sql, row, [...byText.values()], settings.now()) : undefined;
      const known = new Set(result?.known);
      return { row, result, stale: [...byText].flatMap(([text, receipt]) => (known.has(receipt) ? [] : text)) };
    });
  }

  return {
    async read(input) {
      const { limit, waitSeconds, leaseSeconds, signal, ...named } = parse(read, input, 'invalid_input', 'pull.read()');
      if (waiters.isClosed) throw closed();
      const untilMs = performance.now() + waitSeconds * 1000;
      const isWanted = () => !signal?.aborted && !waiters.isClosed;
      const wish = { limit, leaseMs: Math.ceil(leaseSeconds * 1000), isWanted };
      while (isWanted() && performance.now() < untilMs + CLEARING_MS) {
        // An idle endpoint costs no lock and no write.
        const { row, isDue, fansOut } = await store.database.read((sql) => look(sql, named));
        if (!isWanted()) break;
        // There may be no process that delivers, and so none to expand a wide fan-out.
        if (fansOut) link.wake((await store.chores.write((sql) => expandFanOut(sql, row.tenant), 'fan-out')) ?? []);
        if (isDue) {
          const events = await handOut(context, announce, row.seq, wish);
          if (events.length > 0) {
            waiters.wake(row.seq);
            return { events };
          }
          await nextTurn();
        } else if (performance.now() >= untilMs) break;
        else await waiters.wait(row, Math.ceil(untilMs - performance.now()), signal);
      }
      return { events: [] };
    },

    async acknowledge(input) {
      const given = parse(answer, input, 'invalid_input', 'pull.acknowledge()');
      const { row, result, stale } = await record(given, function* (sql, row, receipts, now) {
        const result = yield* acknowledge(sql, row, receipts, now);
        const details = yield* deliveriesByKey(sql, signals.has('delivered') ? result.succeeded : []);
        return { ...result, delivered: [...details.values()] };
      });
      if (!result) return { stale };
      if (result.opensLines) waiters.wake(row.seq);
      announce.ended(row.tenant, result.ended, true);
      announce.delivered(result.delivered);
      return { stale };
    },

    async release(input) {
      const { delaySeconds, ...given } = parse(giveBack, input, 'invalid_input', 'pull.release()');
      const random = Math.random();
      const { row, result, stale } = await record(given, (sql, row, receipts, now) => {
        const policy = retryOf(context, row);
        const stepAfter = (tries: number, isTest: boolean): NextStep => {
          const next = nextStep({}, Math.max(1, tries), isTest ? { delaysSeconds: [] } : policy, now, random);
          if (next.status !== 'pending' || delaySeconds === undefined) return next;
          return { status: 'pending', dueAt: now + Math.ceil(delaySeconds * 1000) };
        };
        return release(sql, receipts, stepAfter, now);
      });
      if (!result) return { stale };
      waiters.wake(row.seq);
      announce.ended(row.tenant, result.ended, false);
      announce.retried(result.retried);
      announce.dead(result.dead);
      return { stale };
    },

    async extend(input) {
      const { leaseSeconds, ...given } = parse(renewal, input, 'invalid_input', 'pull.extend()');
      const { stale } = await record(given, (sql, _, receipts, now) =>
        extend(sql, receipts, now + Math.ceil(leaseSeconds * 1000)),
      );
      return { stale };
    },
  };
}
