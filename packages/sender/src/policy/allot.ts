import type { Blocker, Grant, LaneLoad, LaneState } from '../model/lane.js';
import type { Settings } from '../model/options.js';
import { breakerSlots } from './breaker.js';
import { SlotPool } from './slot-pool.js';

/**
 * A lane takes up to this many slots in its turn: rows that are claimed together lie on the same pages. One that may
 * be dead takes one, so that finding out costs one attempt.
 */
const TURN_LENGTH = 8;

/** One failure can be chance. */
export const keepsFailing = ({ failures }: LaneState) => failures >= 2;

interface Demand {
  /** In the order of their turns. */
  lanes: readonly LaneState[];
  loads: readonly LaneLoad[];
  /** What this process has claimed and not yet settled. */
  own: Iterable<{ lane: LaneState }>;
  caps: Settings['concurrency'];
  now: number;
  /** Whether this process has seen the endpoint's last attempt succeed. Default: all have. */
  isProven?(endpoint: number): boolean;
  /** The most slots to give to lanes that keep failing. Default: no limit but the caps. */
  failingBudget?: number;
}

/** Deals this process's free slots to lanes, one slot to each tenant in turn, within every cap. */
export function allot({ lanes, loads, own, caps, now, isProven, failingBudget = Infinity }: Demand): Grant[] {
  let failingLeft = failingBudget;
  const process = new SlotPool<string>(caps.process);
  const tenantPool = memo(() => new SlotPool<number>(caps.tenant));
  const hostPool = memo(() => new SlotPool<string>(caps.host));
  for (const { lane } of own) process.take(lane.tenant, lane.failures > 0, 1);
  for (const { endpoint, tenant, host, failures, inFlight } of loads) {
    tenantPool(tenant).take(endpoint, failures > 0, inFlight);
    hostPool(host).take(tenant, failures > 0, inFlight);
  }

  function takeSlot(lane: LaneState): Blocker | undefined {
    const [tenant, host, failing] = [tenantPool(lane.tenant), hostPool(lane.host), lane.failures > 0];
    if (tenant.heldBy(lane.endpoint) >= Math.min(lane.maxConcurrency, breakerSlots(lane, now))) return 'endpoint';
    if (tenant.isFull || !process.admits(lane.tenant)) return 'tenant';
    if (!tenant.admits(lane.endpoint)) return 'endpoint';
    if (!host.admits(lane.tenant)) return 'host';
    if (failing && !(tenant.admitsFailing && host.admitsFailing && process.admitsFailing)) return 'failing';
    if (keepsFailing(lane) && failingLeft-- <= 0) return 'failing';
    tenant.take(lane.endpoint, failing, 1);
    host.take(lane.tenant, failing, 1);
    process.take(lane.tenant, failing, 1);
    return undefined;
  }

  /** Gives one slot to the first of a tenant's lanes that can use it. */
  function serve(line: Grant[]): boolean {
    for (let grant = line[0]; grant; grant = line[0]) {
      grant.blockedBy = takeSlot(grant.lane);
      if (grant.blockedBy) {
        line.shift();
        continue;
      }
      grant.count++;
      if (grant.count === grant.wanted) line.shift();
      else if (grant.count % TURN_LENGTH === 0 || isProven?.(grant.lane.endpoint) === false)
        line.push(...line.splice(0, 1));
      return true;
    }
    return false;
  }

  const lineOf = memo((): Grant[] => []);
  const grants = lanes.map((lane): Grant => {
    const maySend = lane.status === 'active' && breakerSlots(lane, now) > 0;
    return { lane, count: 0, wanted: maySend ? lane.due : 0 };
  });
  for (const grant of grants) if (grant.wanted > 0) lineOf(grant.lane.tenant).push(grant);

  let lines = [...new Set(lanes.map(({ tenant }) => lineOf(tenant)))];
  while (lines.length > 0) lines = lines.filter((line) => !process.isFull && serve(line));
  return grants;
}

function memo<Value>(create: () => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      value = create();
      values.set(key, value);
    }
    return value;
  };
}
