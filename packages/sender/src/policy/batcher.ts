import { isUtf8 } from 'node:buffer';
import { readReceipt } from '@hookseal/protocol';
import type { AttemptResult } from '../model/attempt.js';
import type { NextStep } from '../model/delivery.js';
import type { Batching } from '../model/features.js';
import { STORED_AS } from '../model/features.js';
import { CHOSEN, dueSince, type Job, type Message } from '../model/job.js';
import type { Backlog } from './backlog.js';
import { isOverload, isSuccess } from './breaker.js';

/** What a batch adds to each event's bytes (its id and a comma), and what it adds once. */
const FRAME_BYTES = { event: 45, batch: 12 };
/** What an event weighs in the scheduler's pool of bytes beyond its body, so that the pool bounds the events in flight too. */
const EVENT_WEIGHT = 1024;
/** The end of a wait is noticed at a tick, so the wait ends this much early. */
const EARLY_MS = 60;
/**
 * How long batches stay smaller after each kind of failure. It is shorter for a timeout, which may have had nothing to
 * do with the size.
 */
const SMALLER_MS = { tooLarge: 600_000, timeout: 30_000 };
const TOO_LARGE = 413;
/** The failures in which the receiver has not looked at any event. */
const NEVER_REACHED = new Set(['egress_refused', 'dns_failed', 'connect_failed', 'tls_failed', 'token_failed']);

/** What an endpoint's answers to batches have shown. */
export interface Lessons {
  /** A limit on the size of batches, and when it ends on the monotonic clock. */
  smaller?: { bytes: number; until: number };
  /** The endpoint's last failure was not caused by any one event, so retries need not be sent one by one. */
  retriesTogether?: boolean;
}

/** Decides which of an endpoint's waiting jobs go in one request, and when. It does no I/O. */
export class Batcher {
  readonly #limits: Batching;
  readonly #backlog: Backlog;
  readonly #lessons: Lessons;
  readonly #retries: number;
  #now = 0;
  #elapsed = 0;
  #isHurried = false;
  /** The job at the front of the backlog. The time since it got there limits its wait, whatever any wall clock says. */
  #first: Job | undefined;
  #firstSince = 0;
  /** How many jobs the last call of `nextSize()` chose. */
  #count = 0;

  constructor(limits: Batching, backlog: Backlog, lessons: Lessons, retries: number) {
    this.#limits = limits;
    this.#backlog = backlog;
    this.#lessons = lessons;
    this.#retries = retries;
  }

  /** With `isHurried`, a batch does not wait for more events. */
  refresh(now: number, elapsed: number, isHurried: boolean): void {
    [this.#now, this.#elapsed, this.#isHurried] = [now, elapsed, isHurried];
    const first = this.#backlog.peek();
    if (first !== this.#first) [this.#first, this.#firstSince] = [first, elapsed];
    if (this.#lessons.smaller && elapsed >= this.#lessons.smaller.until) this.#lessons.smaller = undefined;
  }

  /** The weight of the next batch, or -1 if there is none or it should wait for more events. */
  nextSize(): number {
    const { maxEvents, maxBytes, maxWaitSeconds } = this.#limits;
    const mostBytes = Math.min(maxBytes, this.#lessons.smaller?.bytes ?? maxBytes);
    const waitMs = maxWaitSeconds * 1000 - EARLY_MS;
    let isReady = this.#isHurried || waitMs <= 0;
    isReady ||= this.#backlog.peek() === this.#first && this.#elapsed - this.#firstSince >= waitMs;
    let [count, bytes] = [0, FRAME_BYTES.batch];
    for (let job = this.#backlog.peek(); job; job = this.#backlog.at(count)) {
      const grown = bytes + job.size + FRAME_BYTES.event;
      const endsBatch = this.#goesAlone(job) || grown > mostBytes;
      if (count === 0 || !endsBatch) [count, bytes] = [count + 1, grown];
      if (endsBatch || count === maxEvents) {
        isReady = true;
        break;
      }
      isReady ||= job.attempts > 0 || this.#now - dueSince(job) >= waitMs;
    }
    this.#count = count;
    return isReady && count > 0 ? bytes + count * EVENT_WEIGHT : -1;
  }

  take(): Job[] {
    this.nextSize();
    return Array.from({ length: this.#count }, () => this.#backlog.take());
  }

  /** Learns from the result of a request that had `count` events and `bytes` bytes. */
  record({ status, error }: AttemptResult, count: number, bytes: number, elapsed: number): void {
    if (isSuccess(status)) return;
    const lessons = this.#lessons;
    lessons.retriesTogether = isOverload(status) || NEVER_REACHED.has(error?.code ?? '');
    if (count === 1 || (status !== TOO_LARGE && error?.code !== 'timeout')) return;
    const until = elapsed + (status === TOO_LARGE ? SMALLER_MS.tooLarge : SMALLER_MS.timeout);
    lessons.smaller = { bytes: Math.min(lessons.smaller?.bytes ?? bytes, bytes / 2), until };
  }

  #goesAlone(job: Job): boolean {
    // A person is waiting for a test or a single replay. A bulk replay's rate counts deliveries, not requests.
    if (job.dueAt === CHOSEN || job.perSecond !== null) return true;
    if (job.tries > 0 && (!this.#lessons.retriesTogether || job.tries >= this.#retries)) return true;
    return job.message !== undefined && !isEnvelope(job.message);
  }
}

const envelopes = new WeakMap<Message, boolean>();

/** Whether a body can be an item of a batch. No stored field tells a raw body from an envelope, so the bytes are examined. */
export function isEnvelope(message: Message): boolean {
  let answer = envelopes.get(message);
  if (answer === undefined) {
    answer = message.storedAs === STORED_AS.plain && message.contentType === null && hasEnvelope(message);
    envelopes.set(message, answer);
  }
  return answer;
}

function hasEnvelope({ type, createdAt, body }: Message): boolean {
  const head = `{"type":"${type}","timestamp":"${new Date(createdAt).toISOString()}",`;
  if (body.toString('latin1', 0, head.length) !== head || body.at(-1) !== 0x7d || !isUtf8(body)) return false;
  try {
    // A raw body that only begins like an envelope could otherwise spoil the batch, or add events to it. Reading it as
    // Latin-1 makes parsing faster.
    return !Object.hasOwn(JSON.parse(body.toString('latin1')), 'id');
  } catch {
    return false;
  }
}

/** For a batch that failed, the events that the receiver says it has accepted all the same. */
export const acceptedIn = ({ status, excerpt }: AttemptResult, count: number) =>
  count > 1 && !isSuccess(status) ? readReceipt(excerpt, count) : undefined;

/** The batch was refused for its size alone. That costs its events none of their retries. */
export const wasTooLarge = ({ status }: AttemptResult, count: number) => count > 1 && status === TOO_LARGE;

/** When a request with several events fails, another of them may be the cause. So this turns a dead letter into a retry. */
export const spared = (next: NextStep, now: number): NextStep =>
  next.status === 'dead' ? { status: 'pending', dueAt: now } : next;
