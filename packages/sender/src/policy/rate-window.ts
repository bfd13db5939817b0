import type { RateLimit } from '../model/fields.js';

/** A limit, and the name that its permits are kept under. */
export interface Window extends RateLimit {
  name: string;
}

/** The permits of a window that still count, soonest to expire first. */
export type Permits = [expiresAt: number, count: number][];

export interface Ask {
  tenant: string;
  /** A permit is one from each. */
  windows: Window[];
  count: number;
  allOrNone?: boolean;
}

export interface Answer {
  granted: number;
  /** If fewer were granted than asked: the window that stays full longest, and when it has room. */
  refusal?: { window: Window; retryAt: number };
}

/** Expiries are rounded up to one of this many steps a window, which bounds the log whatever the limit. */
const STEPS = 64;
/** Requests take unequal times to arrive, so a permit counts a little longer than its window: the receiver's view holds. */
const slackMs = (windowMs: number) => Math.min(windowMs / 10, 1000);

/**
 * A sliding log: no span of a window's length holds more than its limit, so there is no edge at which two bursts meet.
 * Answers `asks` in order, and updates `logs`.
 */
export function admit(asks: readonly Ask[], logs: Map<string, Permits>, now: number): Answer[] {
  for (const [name, permits] of logs)
    logs.set(
      name,
      permits.filter(([expiresAt]) => expiresAt > now),
    );
  const roomIn = ({ name, limit }: Window) => (logs.get(name) ?? []).reduce((room, [, count]) => room - count, limit);

  function record({ name, windowSeconds }: Window, count: number): void {
    const [permits, windowMs] = [logs.get(name) ?? [], windowSeconds * 1000];
    const step = Math.ceil(windowMs / STEPS);
    const expiresAt = Math.ceil((now + windowMs + slackMs(windowMs)) / step) * step;
    const last = permits.at(-1);
    if (last && last[0] >= expiresAt) last[1] += count;
    else logs.set(name, [...permits, [expiresAt, count]]);
  }

  function whenRoom(window: Window, needed: number): number {
    let [room, time] = [roomIn(window), now];
    for (const [expiresAt, count] of logs.get(window.name) ?? []) {
      if (room >= needed) break;
      [room, time] = [room + count, expiresAt];
    }
    return time;
  }

  return asks.map(({ windows, count, allOrNone }) => {
    const possible = Math.max(0, Math.min(count, ...windows.map(roomIn)));
    const granted = allOrNone && possible < count ? 0 : possible;
    if (granted > 0) for (const window of windows) record(window, granted);
    if (granted === count) return { granted };
    const waits = windows.map((window) => ({ window, retryAt: whenRoom(window, allOrNone ? count : 1) }));
    return { granted, refusal: waits.sort((left, right) => right.retryAt - left.retryAt)[0] };
  });
}

export const namesOf = (asks: readonly Ask[]) => [
  ...new Set(asks.flatMap(({ windows }) => windows.map(({ name }) => name))),
];

/** The window's length is a part of the name, so that permits under an old length do not hold up a new one. */
export function windowOf(scope: string, { limit, windowSeconds }: RateLimit): Window {
  return { name: `${windowSeconds} ${scope}`, limit, windowSeconds };
}
