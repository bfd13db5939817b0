import type { Context } from '../context.js';
import type { Clock } from '../model/clock.js';
import { CHOSEN, dueSince } from '../model/job.js';
import { restsUntil } from '../policy/breaker.js';
import type { WaitingLane } from '../store/queue.js';
import { waitingLanes } from '../store/queue.js';
import { isSubscribed } from '../store/records/endpoints.js';
import type { Engine } from './engine.js';
import type { Floors } from './floors.js';

/** A drain waits for what falls due this soon, such as the next delivery of a bulk replay. */
const SOON_MS = 1000;

export interface Findings {
  /** Endpoints with deliveries that will never be sent, and should be ended. */
  toWithdraw: number[];
  /** There was work that no hint had announced, so there is likely to be more soon. */
  hadNews: boolean;
  /** For each endpoint or fan-out that has work for this process, in how many milliseconds it could be sent. */
  waitsMs: number[];
  /** Something is due that no other live process is handling, whether or not it can be sent now. */
  isBehind: boolean;
}

/** Finds all that is due, with no help from hints: retries, other processes' events, and what a dead one left. */
export async function poll(context: Context, clock: Clock, engine: Engine, floors: Floors): Promise<Findings> {
  const { store, settings } = context;
  const { lanes, ownership, pipeline } = engine;
  const findings: Findings = { toWithdraw: [], hadNews: false, waitsMs: [], isBehind: false };

  function look(found: WaitingLane, now: number): void {
    const { endpoint, status, owner, fresh, timed } = found;
    const lane = lanes.get(endpoint);
    floors.see(found);
    const isOthers = owner !== null && owner !== ownership.process;
    const firsts = [fresh, timed].filter((each) => each !== undefined);
    const oldest = Math.min(...firsts.map(dueSince));
    const hasExpired = status === 'active' && found.openUntil !== null && oldest < now - settings.maxAgeSeconds * 1000;
    if ((!isSubscribed(status) || hasExpired) && !isOthers) findings.toWithdraw.push(endpoint);
    if (status !== 'active') return;

    const dueAt = Math.max(restsUntil(found, settings.breaker, now), Math.min(...firsts.map((each) => each.dueAt)));
    const waitMs = dueAt <= CHOSEN ? 0 : Math.max(0, dueAt - now);
    if (lane) {
      const isHungry = lane.backlog.waiting < lane.cap;
      const hadRunOut = lane.backlog.polled(fresh?.event, timed, isHungry);
      // A lane with an open breaker leaves its backlog unread on purpose, so finding work for it is not news.
      if (hadRunOut && lane.limit > 0 && !lane.isProbing) findings.hadNews = true;
      lanes.touch(lane);
    } else if (!isOthers && waitMs === 0) {
      ownership.want([endpoint, 0], true);
      findings.hadNews ||= fresh !== undefined;
    }
    const pause = lane && (lane.pause ?? pipeline.pauseOf(lane.seat.tenant));
    const takeoverMs = isOthers ? ownership.peers.takeoverIn(owner, clock.elapsed()) : 0;
    if (takeoverMs === undefined) return;
    findings.isBehind ||= firsts.some((each) => each.dueAt <= Math.max(now, CHOSEN));
    if (waitMs > SOON_MS || pause?.isTrouble) return;
    findings.waitsMs.push(Math.max(takeoverMs, pause && Number.isFinite(pause.until) ? pause.until - now : waitMs));
  }

  for await (const page of waitingLanes(store.queue)) {
    const now = clock.now();
    for (const found of page) look(found, now);
    engine.stir();
    await new Promise<void>((resolve) => clock.soon(resolve));
  }
  return findings;
}
