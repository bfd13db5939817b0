import { CHOSEN, FRESH, type Job } from '../model/job.js';

/** A stretch of one endpoint's queue, in the order of due time and then event. */
export interface Range {
  endpoint: number;
  /** Where it begins. */
  dueAt: number;
  event: number;
  /** The last due time that it takes in. */
  untilDueAt: number;
  limit: number;
  /** Ignores the bounds above, and reads the first attempts from the newest backwards. */
  newest?: boolean;
  /** No delivery of the endpoint is queued below this event. */
  floor?: number;
}

/** A range that is being read, and what to do with its rows. Returns those that should be parked. */
export interface Reading {
  range: Range;
  accept(rows: Job[]): Job[];
}

/** Retries are read this far ahead of their time, to learn when the next one is due. */
const LOOK_AHEAD_MS = 1000;
/** Reading a stretch again usually finds nothing, so that read begins with a small page. */
const FIRST_RESCAN_ROWS = 32;
const PROBE_ROWS = 32;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * What the owner of an endpoint holds of its queue in memory, and where it has yet to read. It does no I/O.
 *
 * First attempts are read forward by event number. A transaction that commits late leaves rows behind that cursor, and
 * a hint or the poll has that stretch read again. Retries are read by due time. The deliveries that share an ordering
 * key form a line. Only the head of a line is held, and the store hands over the next delivery when the head ends.
 *
 * A job is held until its outcome is committed, and reads never overlap such commits. So a row that a read returns is
 * either held already or still to be sent.
 */
export class Backlog {
  readonly #endpoint: number;
  readonly #onDrop: (job: Job) => void;
  /** By event: those that wait here, are in flight, or have an outcome that is not committed yet. */
  readonly #held = new Map<number, Job>();
  readonly #busyKeys = new Set<string>();
  /** Jobs wait in `#line` from `#next` on. Those in `#front` go before them, the last one first. */
  #line: (Job | undefined)[] = [];
  #next = 0;
  #front: Job[] = [];
  /** Goes up when the waiting jobs are dropped, so that an earlier read or job can be recognised as out of date. */
  generation = 0;
  /** Whether any of its jobs has had an ordering key. */
  hasLines = false;
  /** No delivery is queued below this event, so a search for the head of a line can begin here. */
  floor = 0;

  /** The highest first attempt that the cursor has passed, and the highest event that was ever seen. */
  #top: number;
  #highest = 0;
  #unreadFrom: number | undefined;
  /** Whether the store has more jobs than there was room for here. New events must then queue behind those. */
  #isBehind = false;
  #rescan: { from: number; to: number; rows: number } | undefined;
  #timed = { dueAt: CHOSEN, event: 0 };
  /** When to read retries again. */
  #timedAt = NEVER;

  constructor(endpoint: number, fromEvent: number, onDrop: (job: Job) => void) {
    this.#endpoint = endpoint;
    this.#onDrop = onDrop;
    this.#top = fromEvent - 1;
    this.#unreadFrom = fromEvent;
    if (fromEvent === 0) this.#timedAt = 0;
  }

  get waiting(): number {
    return this.#front.length + this.#line.length - this.#next;
  }

  get isEmpty(): boolean {
    return this.#held.size === 0;
  }

  peek(): Job | undefined {
    return this.#front.length > 0 ? this.#front[this.#front.length - 1] : this.#line[this.#next];
  }

  /** The job that has `place` others before it. */
  at(place: number): Job | undefined {
    const { length } = this.#front;
    return place < length ? this.#front[length - 1 - place] : this.#line[this.#next + place - length];
  }

  take(): Job {
    if (this.#front.length > 0) return this.#front.pop() as Job;
    const job = this.#line[this.#next] as Job;
    this.#line[this.#next++] = undefined;
    if (this.#next * 2 >= this.#line.length && this.#next >= 64)
      [this.#line, this.#next] = [this.#line.slice(this.#next), 0];
    return job;
  }

  /** The jobs that wait, about in the order in which they will go. */
  upcoming(most = NEVER): Job[] {
    return [...this.#front, ...(this.#line.slice(this.#next, this.#next + most) as Job[])];
  }

  /** The events that are held. After `reset()`, those are in flight or have an outcome. */
  heldEvents(): number[] {
    return [...this.#held.keys()];
  }

  /**
   * Takes a delivery that this process has just committed, without reading it. If it cannot be taken now, it is read
   * from the store later.
   */
  offer(job: Job, capacity: number): boolean {
    const hasRoom = !this.#isBehind && this.waiting < capacity;
    // An event that was seen before may have been sent already. And only the store knows whether a delivery with an
    // ordering key is the first in its line.
    if (!hasRoom || job.event <= this.#highest || job.orderingKey !== null) {
      this.#isBehind ||= !hasRoom;
      this.hint(job.event);
      return false;
    }
    this.#top = this.#highest = job.event;
    this.#held.set(job.event, job);
    this.#line.push(job);
    return true;
  }

  /** Notes that the store has first attempts from this event on. */
  hint(fromEvent: number): void {
    this.#unreadFrom ??= this.#top + 1;
    if (fromEvent < this.#unreadFrom) this.#lookAgain(fromEvent, this.#unreadFrom - 1);
  }

  /** Notes that a delivery in the store is due at this time. */
  expect(dueAt: number, event: number): void {
    const timed = this.#timed;
    if (dueAt === FRESH) this.hint(event);
    else {
      if (dueAt < timed.dueAt || (dueAt === timed.dueAt && event < timed.event)) this.#timed = { dueAt, event };
      this.#timedAt = Math.min(this.#timedAt, dueAt);
    }
  }

  /** Takes in the first rows that the poll found. Returns whether the backlog was empty though the store had work for it. */
  polled(fresh: number | undefined, timed: { dueAt: number; event: number } | undefined, isHungry: boolean): boolean {
    if (timed && !this.#held.has(timed.event)) this.expect(timed.dueAt, timed.event);
    else if (timed) this.#timedAt = Math.min(this.#timedAt, timed.dueAt);
    if (fresh === undefined) return false;
    const isUnknown = !this.#held.has(fresh);
    // A busy endpoint does not read again all the jobs that it holds. A row that it missed will end up first in the
    // queue, and is found then.
    if (isHungry) this.hint(fresh);
    else if (isUnknown) this.#lookAgain(fresh, Math.min(this.#top, this.peek()?.event ?? NEVER));
    this.#unreadFrom ??= this.#top + 1;
    return isUnknown && isHungry;
  }

  /** Whether the store may have work that is due by `time`. */
  wantsRead(time: number): boolean {
    return this.#unreadFrom !== undefined || this.#rescan !== undefined || this.#timedAt <= time;
  }

  /** What to read now. If the read fails, call `reset()`. */
  readings(limit: number, now: number): Reading[] {
    const readings: Reading[] = [];
    const [from, rescan] = [this.#unreadFrom, this.#rescan];
    this.#unreadFrom = this.#rescan = undefined;
    if (this.#timedAt <= now) readings.push(this.#readTimed(limit, now));
    if (rescan) {
      const rows = Math.min(limit, rescan.rows);
      readings.push(
        this.#reading(this.#fresh(rescan.from, rows), (jobs) => {
          const last = jobs[rows - 1];
          if (last && last.event < rescan.to) this.#lookAgain(last.event + 1, rescan.to, rows * 4);
          // Deliveries that a second read finds still waiting in their line are parked, so that later reads skip them.
          return jobs.filter((job) => job.event <= rescan.to && !this.admit(job) && job.follows);
        }),
      );
    }
    if (from !== undefined) {
      readings.push(
        this.#reading(this.#fresh(from, limit), (jobs) => {
          for (const job of jobs) this.admit(job);
          const last = jobs.at(-1)?.event ?? 0;
          this.#top = Math.max(this.#top, last);
          this.#isBehind = jobs.length === limit;
          if (this.#isBehind) this.#unreadFrom = Math.min(this.#unreadFrom ?? NEVER, last + 1);
          return [];
        }),
      );
    }
    return readings;
  }

  /**
   * What to read for an open breaker's probe: the delivery that a person chose, else the newest that is untried, else a
   * retry. The oldest would be another of those that opened the breaker.
   */
  probeReadings(now: number): Reading[] {
    this.#unreadFrom = this.#rescan = undefined;
    this.#timedAt = NEVER;
    const range = { endpoint: this.#endpoint, event: 0, limit: PROBE_ROWS };
    const ranges = [
      { ...range, dueAt: CHOSEN, untilDueAt: CHOSEN },
      { ...range, dueAt: FRESH, untilDueAt: FRESH, newest: true },
      { ...range, dueAt: CHOSEN + 1, untilDueAt: now },
    ];
    return ranges.map((each) =>
      this.#reading(each, (jobs) => {
        for (const job of jobs) if (this.waiting === 0) this.admit(job);
        const followers = jobs.filter((job) => job.follows);
        if (followers.length > 0) this.#unreadFrom = 0;
        return followers;
      }),
    );
  }

  /** Holds a job that is due, unless it is held already or has to wait for its line. */
  admit(job: Job): boolean {
    const { event, orderingKey } = job;
    this.#highest = Math.max(this.#highest, event);
    if (job.follows || this.#held.has(event)) return false;
    if (orderingKey !== null) {
      this.hasLines = true;
      if (this.#busyKeys.has(orderingKey)) return false;
      this.#busyKeys.add(orderingKey);
    }
    this.#held.set(event, job);
    if (job.dueAt === CHOSEN) this.putBack(job);
    else this.#line.push(job);
    return true;
  }

  /** Puts a job that was taken back at the front. */
  putBack(job: Job): void {
    const rank = (each: Job) => (each.dueAt === CHOSEN ? -1 : each.event);
    const front = this.#front;
    front.splice(front.findLastIndex((each) => rank(each) > rank(job)) + 1, 0, job);
  }

  /** Lets go of a job that was taken. */
  forget(job: Job): void {
    this.#held.delete(job.event);
    if (job.orderingKey !== null) this.#busyKeys.delete(job.orderingKey);
    this.#onDrop(job);
  }

  /** Lets go of a job that was taken, and will look in the store for what has become of it and of its line. */
  readAgain(job: Job): void {
    this.forget(job);
    this.rewind();
  }

  /** Makes the next read begin at the start of the queue. The jobs that are held stay. */
  rewind(): void {
    this.hint(0);
    this.expect(CHOSEN, 0);
  }

  /** Drops the jobs that wait, and makes the next read begin at the start of the queue. */
  reset(): void {
    for (const job of this.upcoming()) this.forget(job);
    [this.#line, this.#next, this.#front] = [[], 0, []];
    this.generation++;
    this.floor = 0;
    [this.#top, this.#unreadFrom, this.#isBehind, this.#rescan] = [-1, 0, true, undefined];
    [this.#timed, this.#timedAt] = [{ dueAt: CHOSEN, event: 0 }, 0];
  }

  #readTimed(limit: number, now: number): Reading {
    const from = this.#timed;
    this.#timedAt = NEVER;
    return this.#reading({ endpoint: this.#endpoint, ...from, untilDueAt: now + LOOK_AHEAD_MS, limit }, (jobs) => {
      const due = jobs.filter((job) => job.dueAt <= now);
      const last = due.at(-1);
      if (last && this.#timed === from) this.#timed = { dueAt: last.dueAt, event: last.event + 1 };
      this.#timedAt = Math.min(this.#timedAt, due.length === limit ? 0 : (jobs[due.length]?.dueAt ?? NEVER));
      return due.filter((job) => !this.admit(job) && job.follows);
    });
  }

  #lookAgain(from: number, to: number, rows = FIRST_RESCAN_ROWS): void {
    if (from > to) return;
    const earlier = this.#rescan ?? { from, to, rows };
    this.#rescan = {
      from: Math.min(earlier.from, from),
      to: Math.max(earlier.to, to),
      rows: Math.max(earlier.rows, rows),
    };
  }

  #fresh(event: number, limit: number): Range {
    return { endpoint: this.#endpoint, dueAt: FRESH, event, untilDueAt: FRESH, limit };
  }

  #reading(range: Range, accept: Reading['accept']): Reading {
    const { generation } = this;
    return {
      range: { ...range, floor: this.floor },
      // A job that is held is never parked. It may be in flight, and must keep its place in the queue until that ends.
      accept: (jobs) =>
        generation === this.generation ? accept(jobs).filter(({ event }) => !this.#held.has(event)) : [],
    };
  }
}
