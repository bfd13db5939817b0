import type { Doing } from '../store/ownership.js';
import type { Lanes } from './lanes.js';
import type { Pipeline } from './pipeline.js';

/**
 * This limit keeps a beat small. Requests past this many are not reported, so their deliveries are shown as waiting for
 * their turn.
 */
const MAX_ENTRIES = 2000;

/** What a beat tells other processes, so that they can say why a delivery waits. */
export function doingOf(pipeline: Pipeline, lanes: Lanes): Doing {
  const { sending, limited }: Doing = { sending: [], limited: [] };
  for (const { item } of pipeline.slots) {
    if (sending.length >= MAX_ENTRIES) break;
    if (!item.request) continue;
    for (const { job } of [item, ...(item.others ?? [])]) sending.push([job.event, job.endpoint, job.attempts]);
  }
  for (const { endpoint, pause, seat } of lanes) {
    if (limited.length >= MAX_ENTRIES) break;
    if (pause?.isForPermit) limited.push([endpoint, pause.until]);
    // When a tenant's pause ends, the tenant asks for a permit again and may have to wait longer. So no end is reported.
    else if (pipeline.pauseOf(seat.tenant)) limited.push([endpoint, null]);
  }
  return { sending, limited };
}
