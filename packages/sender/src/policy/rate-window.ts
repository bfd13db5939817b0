import type { RateLimit } from '../model/fields.js';

/** A limit, and the name that its permits are kept under. */
export interface Window extends RateLimit {
  name: string;
  /** Its permits count for the window's length and no longer. */
  noSlack?: boolean;
}

/** The permits of a window that still count, soonest to expire first. */
export type Permits = [expiresAt: number, count: number][];

export interface Ask {
  tenant: string;
  /** A request needs one permit from each of these. */
  windows: Window[];
  count: number;
  allOrNone?: boolean;
  /** Gives back `count` permits that were granted at this time, in place of asking for any. */
  grantedAt?: number;
}

export interface Answer {
  granted: number;
  at: number;
  /** If fewer were granted than asked: the window that stays full longest, and when it has room. */
  refusal?: { window: Window; retryAt: number };
}

/** Expiries are rounded up to one of this many steps a window, which bounds the log whatever the limit. */
const STEPS = 64;
/**
 * Requests take unequal times to arrive. A permit counts a little longer than its window, so the limit also holds as
 * the receiver measures it.
 */
const slackMs = (windowMs: number) => Math.min(windowMs / 10, 1000);

/** A permit that outlasts a new one by more than this was granted before the clock was put back. */
const MAX_SKEW_MS = 10_000;

function expiryOf({ windowSeconds, noSlack }: Window, grantedAt: number): number {
  const windowMs = windowSeconds * 1000;
  const step = Math.ceil(windowMs / STEPS);
  return Math.ceil((grantedAt + windowMs + (noSlack ? 0 : slackMs(windowMs))) / step) * step;
}

/**
 * A sliding log: no span of a window's length holds more than its limit, so there is no edge at which two bursts meet.
 * Answers `asks` in order, and updates `logs`. `changed` says whether they have to be stored.
 */
export function admit(asks: readonly Ask[], logs: Map<string, Permits>, now: number) {
  let changed = false;
  for (const [name, window] of new Map(
    asks.flatMap(({ windows }) => windows.map((each) => [each.name, each] as const)),
  )) {
    const [permits, latest] = [(logs.get(name) ?? []).filter(([expiresAt]) => expiresAt > now), expiryOf(window, now)];
    const wasPutBack = permits.some(([expiresAt]) => expiresAt > latest + MAX_SKEW_MS);
    if (wasPutBack) for (const permit of permits) permit[0] = Math.min(permit[0], latest);
    changed ||= wasPutBack;
    logs.set(name, permits);
  }
  const roomIn = ({ name, limit }: Window) => (logs.get(name) ?? []).reduce((room, [, count]) => room - count, limit);

  function record(window: Window, count: number): void {
    const [permits, expiresAt] = [logs.get(window.name) as Permits, expiryOf(window, now)];
    const last = permits.at(-1);
    if (last && last[0] >= expiresAt) last[1] += count;
    else permits.push([expiresAt, count]);
  }

  function giveBack(window: Window, count: number, grantedAt: number): void {
    const theirs = logs.get(window.name)?.find(([expiresAt]) => expiresAt >= expiryOf(window, grantedAt));
    if (theirs && expiryOf(window, grantedAt) > now) theirs[1] = Math.max(0, theirs[1] - count);
  }

  function whenRoom(window: Window, needed: number): number {
    let [room, time] = [roomIn(window), now];
    for (const [expiresAt, count] of logs.get(window.name) ?? []) {
      if (room >= needed) break;
      [room, time] = [room + count, expiresAt];
    }
    return time;
  }

  const answers = asks.map(({ windows, count, allOrNone, grantedAt }): Answer => {
    if (grantedAt !== undefined) {
      for (const window of windows) giveBack(window, count, grantedAt);
      changed = true;
      return { granted: 0, at: now };
    }
    const possible = Math.max(0, Math.min(count, ...windows.map(roomIn)));
    const granted = allOrNone && possible < count ? 0 : possible;
    if (granted > 0) for (const window of windows) record(window, granted);
    changed ||= granted > 0;
    if (granted === count) return { granted, at: now };
    const waits = windows.map((window) => ({ window, retryAt: whenRoom(window, allOrNone ? count : 1) }));
    return { granted, at: now, refusal: waits.sort((left, right) => right.retryAt - left.retryAt)[0] };
  });
  return { answers, changed };
}

export const namesOf = (asks: readonly Ask[]) => [
  ...new Set(asks.flatMap(({ windows }) => windows.map(({ name }) => name))),
];

/** The window's length is a part of the name, so that permits under an old length do not hold up a new one. */
export function windowOf(scope: string, { limit, windowSeconds }: RateLimit): Window {
  return { name: `${windowSeconds} ${scope}`, limit, windowSeconds };
}
