import type { Clock } from '../model/clock.js';
import type { Job, Message } from '../model/job.js';
import { FairLine } from '../policy/fair-line.js';
import { LARGE_BODY_BYTES } from '../policy/scheduler.js';
import type { Queue } from '../store/queue.js';
import type { Lane } from './lane.js';

/** The most bytes of bodies that are kept for jobs with no slot yet. The scheduler limits the bodies that are in flight. */
const KEPT_BYTES = 48 * 1024 * 1024;
/**
 * The size of one read. A job that needs a body waits for the read under way, so on a slow link reads shrink until they
 * take about `ms`.
 */
const READ = { mostBytes: 1024 * 1024, leastBytes: 64 * 1024, ms: 150 };
/** About what a row costs beyond its body. */
const ROW_BYTES = 256;
/** When a body is read for a job that needs it now, the bodies of this many jobs behind it are read too. */
const READ_AHEAD_JOBS = 64;

interface Waiter {
  lane: Lane;
  job: Job;
  done(error?: unknown): void;
}

/** Loads the event of each job, and keeps the loaded bodies within a limit in bytes. */
export class Bodies {
  readonly #queue: Queue;
  readonly #clock: Clock;
  #bytes = 0;
  /** Small bodies, then large ones. Each kind has one read under way at most. */
  readonly #waiters = [new FairLine<Waiter>(), new FairLine<Waiter>()] as const;
  readonly #isReading = [false, false];
  #bytesPerRead = READ.mostBytes;
  /** The quickest read so far. It estimates the part of a read's time that does not depend on its size. */
  #roundTripMs = Number.POSITIVE_INFINITY;

  constructor(queue: Queue, clock: Clock) {
    this.#clock = clock;
    this.#queue = queue;
  }

  get isCrowded(): boolean {
    return this.#bytes > KEPT_BYTES / 2;
  }

  get isFull(): boolean {
    return this.#bytes >= KEPT_BYTES;
  }

  /** Keeps an event with a job that waits, if there is room. */
  keep(job: Job, message: Message): void {
    if (this.#bytes < KEPT_BYTES) this.#attach(job, message);
  }

  drop(job: Job): void {
    if (job.message) this.#bytes -= job.size;
    job.message = undefined;
  }

  /** Reads the event of a job that has a slot. If `done` gets no error and the job has no message, the event is gone. */
  load(waiter: Waiter): void {
    const kind = waiter.job.size > LARGE_BODY_BYTES ? 1 : 0;
    this.#waiters[kind].add(waiter, waiter.lane.tenant, waiter.job.size + ROW_BYTES);
    if (this.#isReading[kind]) return;
    this.#isReading[kind] = true;
    // Deferred, so that the other jobs of this turn share the read.
    queueMicrotask(() => void this.#readAll(kind));
  }

  /** Like `load()`, for the jobs of a batch. */
  loadAll(lane: Lane, jobs: Job[], done: Waiter['done']): void {
    const missing = jobs.filter((job) => !job.message);
    let [left, failure]: [number, unknown] = [missing.length, undefined];
    const loaded = (error?: unknown) => {
      failure ??= error;
      if (--left === 0) done(failure);
    };
    if (left === 0) done();
    for (const job of missing) this.load({ lane, job, done: loaded });
  }

  #attach(job: Job, message: Message | undefined): void {
    if (job.message || !message) return;
    job.message = message;
    this.#bytes += job.size;
  }

  #resize(bytes: number, tookMs: number): void {
    this.#roundTripMs = Math.min(this.#roundTripMs, tookMs);
    if (bytes < READ.leastBytes) return;
    const fitting = (bytes * READ.ms) / (tookMs - this.#roundTripMs);
    this.#bytesPerRead = Math.max(READ.leastBytes, Math.min(READ.mostBytes, fitting));
  }

  async #readAll(kind: 0 | 1): Promise<void> {
    for (const waiters = this.#waiters[kind]; !waiters.isEmpty; ) {
      const events = new Set<number>();
      const most = this.#bytesPerRead;
      let room = most;
      const fits = ({ event, size }: Job) => {
        if (events.has(event)) return true;
        if (room <= 0) return false;
        room -= size + ROW_BYTES;
        return Boolean(events.add(event));
      };
      const batch = waiters.takeWhile(({ job }) => fits(job));
      const lanes = kind === 0 && this.#bytes < KEPT_BYTES ? [...new Set(batch.map(({ lane }) => lane))] : [];
      const readers = lanes.filter(({ faults, seat }) => faults === 0 && !seat.habit.silent);
      for (const { backlog } of readers) {
        for (const job of backlog.upcoming(READ_AHEAD_JOBS))
          if (!job.message && job.size <= LARGE_BODY_BYTES) fits(job);
      }

      let failure: unknown;
      try {
        const began = this.#clock.elapsed();
        const messages = await this.#queue.messages([...events], kind === 1);
        this.#resize(most - room, this.#clock.elapsed() - began);
        for (const { job } of batch) this.#attach(job, messages.get(job.event));
        for (const { backlog } of readers) {
          for (const job of backlog.upcoming(READ_AHEAD_JOBS)) this.#attach(job, messages.get(job.event));
        }
        // These got their slots while the read was under way.
        for (const waiter of waiters.takeOut(({ job }) => job.message !== undefined || messages.has(job.event))) {
          this.#attach(waiter.job, messages.get(waiter.job.event));
          batch.push(waiter);
        }
      } catch (error) {
        failure = error;
      }
      for (const { done } of batch) done(failure);
      if (!waiters.isEmpty) await new Promise<void>((resolve) => this.#clock.soon(resolve));
    }
    this.#isReading[kind] = false;
  }
}
