// A connection sends one command after another, so on a slow network a large command or reply would delay every call
// behind it. A lane is an extra connection for such commands.
import { IS_WORKERD, withDeadline } from '@hookseal/protocol';
import { WORKER_CALL_LIMIT_MS } from '../time-limit.js';
import { type Driver, PROBE, type Spare } from './drivers/driver.js';
import { READ_BODY } from './scripts/queues.js';

const LARGE_CHARACTERS = 128 * 1024;
const MOST_LANES = 4;
const OPEN_LIMIT_MS = 1000;
// An idle lane is closed after this long, because an open connection keeps the process alive.
const IDLE_MS = 2000;
const AFTER_REFUSAL_MS = 10_000;

interface Lane {
  /** Undefined if it could not be opened. */
  opening: Promise<Spare | undefined>;
  underWay: number;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Sends large commands on connections of their own. The rest go to `usual`, and so do those for which none can be opened. */
export function withLanes(driver: Driver, usual: Driver['run']): Driver['run'] {
  const { openSpare } = driver;
  if (!openSpare || IS_WORKERD) return usual;
  const lanes = new Set<Lane>();
  let refusedUntilMs = 0;

  const open = async (keys: string[]) => {
    let spare: Spare | undefined;
    try {
      await withDeadline(Promise.resolve(driver.learnDatabase?.()), OPEN_LIMIT_MS);
      spare = openSpare();
      await withDeadline(spare.run(PROBE, keys, ''), OPEN_LIMIT_MS);
      return spare;
    } catch {
      spare?.close();
      refusedUntilMs = performance.now() + AFTER_REFUSAL_MS;
      return undefined;
    }
  };

  function close(lane: Lane): void {
    lanes.delete(lane);
    void lane.opening.then((spare) => spare?.close());
  }

  async function runOnLane(lua: string, keys: string[], argument: string): Promise<unknown> {
    const [freest] = [...lanes].sort((left, right) => left.underWay - right.underWay);
    const isEnough = freest && (freest.underWay === 0 || lanes.size >= MOST_LANES);
    const lane: Lane = isEnough ? freest : { opening: open(keys), underWay: 0 };
    lanes.add(lane);
    clearTimeout(lane.idleTimer);
    lane.underWay++;
    try {
      const run = (await lane.opening)?.run ?? usual;
      return await withDeadline(run(lua, keys, argument), WORKER_CALL_LIMIT_MS);
    } catch (error) {
      lanes.delete(lane);
      throw error;
    } finally {
      if (--lane.underWay === 0) lane.idleTimer = setTimeout(() => close(lane), IDLE_MS);
    }
  }

  return (lua, keys, argument) => {
    const isLarge = argument.length > LARGE_CHARACTERS || lua === READ_BODY;
    const needsLane = isLarge && performance.now() >= refusedUntilMs && !driver.isClosed?.();
    return (needsLane ? runOnLane : usual)(lua, keys, argument);
  };
}
