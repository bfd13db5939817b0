import type { Queue, WaitingLane } from '../store/queue.js';
import type { Lanes } from './lanes.js';

/**
 * Raises each lane's floor (the event below which nothing is queued) from what one poll finds. A transaction that stays
 * open anywhere in the database keeps deleted rows in the index. Without a floor, every search for the first delivery
 * of an ordering key would read past them all.
 */
export class Floors {
  readonly #lanes: Lanes;
  /** For each endpoint with ordered work, its lane's mark before the poll, and the floor that it may get. */
  readonly #floors = new Map<number, { mark: number; floor: number }>();

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
  }

  /** Call this before the poll reads anything. */
  async begin(queue: Queue): Promise<void> {
    const ordered = queue.horizon ? [...this.#lanes].filter(({ backlog }) => backlog.hasLines) : [];
    const floor = ordered.length > 0 ? await queue.horizon?.() : undefined;
    if (floor) for (const { endpoint, mark } of ordered) this.#floors.set(endpoint, { mark, floor });
  }

  see({ endpoint, fresh, timed }: WaitingLane): void {
    const found = this.#floors.get(endpoint);
    // Retries are sorted by due time, so the first retry does not show the lowest queued event. With any retry queued,
    // the floor is not raised.
    if (found) found.floor = timed ? 0 : Math.min(found.floor, fresh?.event ?? 0);
  }

  /** Call this if the poll has read all the queue, and no fan-out was waiting to add deliveries of older events. */
  raise(): void {
    for (const [endpoint, { mark, floor }] of this.#floors) {
      const lane = this.#lanes.get(endpoint);
      // A replay can queue an event below the floor. It also gives the lane a new mark and resets its floor, so a lane
      // with a new mark is skipped.
      if (lane?.mark === mark) lane.backlog.floor = Math.max(lane.backlog.floor, floor);
    }
  }
}
