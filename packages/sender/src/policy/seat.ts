import type { Lessons } from './batcher.js';
import { FAILING, PROMPT, SILENT, SLOW, type SlotPool, type Standing } from './slot-pool.js';

/** An endpoint that usually holds a slot for longer than this is slow. */
const PROMPT_MS = 250;
/** Seats wait by their standing, or in this line of those that keep up with their work. */
export const KEEPING_UP = 4;
export type Line = Standing | typeof KEEPING_UP;

/** An endpoint's queue, as the scheduler sees it. Call `update()` after any of this changes. */
export interface Contender<Item> {
  /** How many requests it may have in flight now. */
  readonly limit: number;
  /** Failures in a row that were the endpoint's, and not one event's. */
  readonly faults: number;
  /** The size of the body that it would send next, or -1 if it has none. */
  readonly nextSize: number;
  take(): Item;
}

/** What an endpoint's requests have shown. It outlives the endpoint's seat. */
export interface Habit {
  /** How long it usually holds a slot. Undefined until it has answered. */
  usualMs: number | undefined;
  silent: boolean;
  batches?: Lessons;
}

/** An endpoint's place in the scheduler. */
export class Seat<Item> {
  inFlight = 0;
  /** The line in which it waits for a turn, if it is waiting. */
  waitsAs: Line | undefined;
  /** When it last took a slot for the only job that it had. */
  caughtUpAt = Number.NEGATIVE_INFINITY;
  turnTaken = 0;
  answeredAt = Number.NEGATIVE_INFINITY;
  sentAt = Number.NEGATIVE_INFINITY;
  /** When it last answered, or got new work after a rest. The seat with the latest time is the likeliest to answer. */
  hopeAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly contender: Contender<Item>,
    readonly tenant: SlotPool,
    public host: SlotPool,
    readonly habit: Habit,
  ) {}

  get standing(): Standing {
    if (this.habit.silent) return SILENT;
    if (this.contender.faults > 0) return FAILING;
    return (this.habit.usualMs ?? Number.POSITIVE_INFINITY) > PROMPT_MS ? SLOW : PROMPT;
  }
}

/** The right to make one request. */
export interface Slot<Item> {
  readonly seat: Seat<Item>;
  readonly item: Item;
  readonly host: SlotPool;
  /** What it takes of the pool of bytes. */
  readonly bytes: number;
  readonly takenAt: number;
  /** Its endpoint had never answered when it was taken. */
  readonly untried: boolean;
  standing: Standing;
  silentAt: number;
  isTrial: boolean;
  released: boolean;
}

/** How a slot was used: its request got a result, it got none in time, or it was not made or not waited for. */
export type Use = 'answered' | 'timedOut' | 'unused';
