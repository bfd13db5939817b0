// An open connection can go silent for many minutes, as after a failover or a dropped NAT entry. The inbox must not
// close the app's client, so it uses a spare connection until that client answers again.
import { type Driver, PROBE, type Spare } from './drivers/driver.js';

const SILENCE_MS = 1000;
// A spare connection is allowed a longer silence, since it must connect first.
const SPARE_SILENCE_MS = 3000;
// A retired spare is closed after this long, because by then no caller is still waiting for its answers.
const LAST_ANSWER_MS = 10_000;
// An idle spare is closed after this long, because an open connection keeps the process alive.
const SPARE_IDLE_MS = 3000;

interface SpareInUse {
  connection: Spare;
  underWay: number;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/**
 * Watches calls, and runs `onSilence` for each that takes over `limitMs` or that the client gives up on sooner. The
 * calls share one timer, since a timer for each would cost as much as the rest of the call.
 */
function watcher(limitMs: number) {
  const calls = new Set<{ lateMs: number; onSilence(): void }>();
  let isTimed = false;

  function look(): void {
    isTimed = false;
    for (const call of calls) {
      const leftMs = call.lateMs - performance.now();
      if (leftMs > 0) {
        lookIn(leftMs);
        return;
      }
      calls.delete(call);
      call.onSilence();
    }
  }

  function lookIn(delayMs: number): void {
    if (!isTimed) setTimeout(look, delayMs).unref?.();
    isTimed = true;
  }

  return (answer: Promise<unknown>, onSilence: () => void): void => {
    const call = { lateMs: performance.now() + limitMs, onSilence };
    calls.add(call);
    lookIn(limitMs);
    answer.then(
      () => calls.delete(call),
      (error) => calls.delete(call) && /timed? ?out|closed/i.test(String(error)) && onSilence(),
    );
  };
}

/**
 * Sends calls on a spare connection while the app's client is silent. A call that gets no answer is left to its
 * caller's time limit. It is never sent again, because the server may have run it.
 */
export function withTakeover(driver: Driver): Driver['run'] {
  const { openSpare } = driver;
  if (!openSpare) return driver.run;
  /**
   * The routes that are silent, and whether a probe is under way on each. A single server is one route, and a Cluster
   * has one for each shard.
   */
  const silent = new Map<string, boolean>();
  const [watch, watchSpare] = [watcher(SILENCE_MS), watcher(SPARE_SILENCE_MS)];
  let current: SpareInUse | undefined;

  function retire(spare: SpareInUse | undefined): void {
    if (!spare || spare !== current) return;
    current = undefined;
    clearTimeout(spare.idleTimer);
    if (spare.underWay === 0) spare.connection.close();
    else spare.idleTimer = setTimeout(() => spare.connection.close(), LAST_ANSWER_MS);
  }

  function runOnSpare(spare: SpareInUse, lua: string, keys: string[], argument: string): Promise<unknown> {
    clearTimeout(spare.idleTimer);
    spare.underWay++;
    const call = spare.connection.run(lua, keys, argument);
    const onEnd = () => {
      if (--spare.underWay > 0) return;
      clearTimeout(spare.idleTimer);
      if (spare === current) spare.idleTimer = setTimeout(() => retire(spare), SPARE_IDLE_MS);
      else spare.connection.close();
    };
    watchSpare(call, () => retire(spare));
    call.then(onEnd, onEnd);
    return call;
  }

  function recover(route: string): void {
    if (silent.delete(route) && silent.size === 0) retire(current);
  }

  function probe(route: string, keys: string[]): void {
    silent.set(route, true);
    driver.run(PROBE, keys, '').then(
      () => recover(route),
      () => silent.has(route) && silent.set(route, false),
    );
  }

  return (lua, keys, argument) => {
    const route = driver.isCluster ? (keys[0] as string) : '';
    if (silent.has(route) && driver.isClosed?.()) recover(route);
    if (!silent.has(route)) {
      const call = driver.run(lua, keys, argument);
      watch(call, () => silent.has(route) || probe(route, keys));
      return call;
    }
    if (!silent.get(route)) probe(route, keys);
    current ??= { connection: openSpare(), underWay: 0 };
    return runOnSpare(current, lua, keys, argument);
  };
}
