import type { DueClaim, DueEvent, FullInbox } from '../inbox/contract.js';
import { Gate } from '../inbox/gate.js';
import { takenOver } from '../inbox/inbox-error.js';
import { timeLimited, WORKER_CALL_LIMIT_MS } from '../inbox/time-limit.js';

const KIB = 1024;
const LEAST_BYTES = 2 * KIB;
const MOST_CLAIM_BYTES = 512 * KIB;
const MOST_CLAIMED_BODY_BYTES = 64 * KIB;
const PARTS_BYTES = { first: 128 * KIB, most: 4096 * KIB };
/** How much time one part of a body may add to a round trip. Other calls on its connection wait that long. */
const PART_MS = 250;

/** Brings events from the inbox in pieces that suit the link to it, so that no call is too large to end in time. */
export class Intake {
  readonly #inbox: FullInbox<unknown>;
  readonly #parts = new Gate(PARTS_BYTES.first);
  #claimBytes = MOST_CLAIM_BYTES;
  #roundTripMs = Number.POSITIVE_INFINITY;

  constructor(inbox: FullInbox<unknown>) {
    this.#inbox = inbox;
  }

  /** The most events that the next claim should ask for. */
  get mostEvents(): number {
    return this.#claimBytes / LEAST_BYTES;
  }

  async claim(bid: DueClaim): Promise<DueEvent[]> {
    const mostBodyBytes = Math.min(MOST_CLAIMED_BODY_BYTES, Math.floor(this.#claimBytes / bid.limit));
    try {
      const [events, tookMs] = await this.#timed(() => this.#inbox.claimDue({ ...bid, mostBodyBytes }));
      const hasRoom = events.length > 0 && tookMs < WORKER_CALL_LIMIT_MS / 4;
      if (hasRoom) this.#claimBytes = Math.min(this.#claimBytes * 2, MOST_CLAIM_BYTES);
      return events;
    } catch (error) {
      this.#claimBytes = LEAST_BYTES;
      throw error;
    }
  }

  /** Reads a body that a claim left out. Bodies take turns, part by part. Undefined once `isWanted` turns false. */
  async readBody({ source, identity, unreadBytes = 0 }: DueEvent, isWanted: () => boolean) {
    const parts = this.#parts;
    const body = new Uint8Array(unreadBytes);
    let start = 0;
    const readPart = async (most: number) => {
      if (!isWanted()) return;
      const length = Math.min(most, parts.room);
      const [part, tookMs] = await this.#timed(async () => this.#inbox.readBody?.({ source, identity }, start, length));
      if (part?.length !== length) throw takenOver();
      body.set(part, start);
      start += length;
      const addedMs = tookMs - this.#roundTripMs;
      if (addedMs > PART_MS) parts.room = Math.max(parts.room / 2, LEAST_BYTES);
      else if (addedMs < PART_MS / 2 && length * 2 > parts.room)
        parts.room = Math.min(parts.room * 2, PARTS_BYTES.most);
    };
    try {
      while (start < body.length) {
        if (!isWanted()) return undefined;
        const most = Math.min(body.length - start, parts.room);
        await parts.pass(most, () => readPart(most));
      }
      return body;
    } catch (error) {
      parts.room = LEAST_BYTES;
      throw error;
    }
  }

  async #timed<Result>(call: () => Promise<Result>): Promise<[Result, number]> {
    const startMs = performance.now();
    const result = await timeLimited(call, WORKER_CALL_LIMIT_MS);
    const tookMs = performance.now() - startMs;
    // The estimate rises a little with each call. Otherwise one quick answer would make every later one look slow.
    this.#roundTripMs = Math.min(this.#roundTripMs + PART_MS / 50, tookMs);
    return [result, tookMs];
  }
}
