import { expect, onTestFinished, vi } from 'vitest';

/** Stops `performance.now()` until the current test ends, and returns the function that moves it by some milliseconds. */
export function holdTime() {
  let now = Math.ceil(performance.now());
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return (ms) => {
    now += ms;
  };
}

/** Longer than a test may run, and far from the length of any other timer. */
const DEADLINE_MS = 100_000;
/** Code may set its timer for only what is left of a deadline. A test cannot have used up more than this. */
const MOST_USED_MS = 30_000;

/**
 * A deadline that passes when the test says so, however slow the machine is. Give `ms` or `seconds` to the code as
 * its time limit, wait for the state that the deadline should interrupt, and call `pass()`. Other timers run as usual.
 */
export function manualDeadline() {
  const [set, clear] = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(globalThis, 'clearTimeout')];
  onTestFinished(() => {
    set.mockRestore();
    clear.mockRestore();
  });
  function pass() {
    const cleared = new Set(clear.mock.calls.flat());
    const running = set.mock.calls
      .map(([run, delayMs, ...args], at) => ({ run, delayMs, args, timer: set.mock.results[at].value }))
      .filter(
        ({ delayMs, timer }) => delayMs <= DEADLINE_MS && delayMs > DEADLINE_MS - MOST_USED_MS && !cleared.has(timer),
      );
    expect(running.length, 'timers that wait for the deadline').toBeGreaterThan(0);
    for (const { run, args, timer } of running) {
      clearTimeout(timer);
      run(...args);
    }
  }
  return { ms: DEADLINE_MS, seconds: DEADLINE_MS / 1000, pass };
}
