import { Problem } from '../core/problem.js';
import { cutShort, KIB, MIB } from './refusals.js';

/** A body up to this size is not counted against the budget, since its connection's own buffers are as large. */
export const SMALL_BODY_BYTES = 64 * KIB;
const BUDGET_BYTES = 128 * MIB;
const MAX_WAIT_MS = 30_000;
const MAX_WAITING_PER_TENANT = 1000;

interface Holder {
  tenant: string;
  /** Who is uploading: one token at one address. */
  uploader: string;
}

/** Gives a request's reserved bytes back to the budget, except for `keptBytes`. */
export type Release = (keptBytes: number) => void;

interface Waiter extends Holder {
  bytes: number;
  admit(): void;
}

const noRoom = () =>
  new Problem(503, 'overloaded', 'Too many large bodies are being sent at once. Send fewer at a time, and try again.');

/**
 * Limits the memory that request bodies take together. A request that does not fit waits, with its body unread.
 *
 * A tenant's request is admitted only if, after it, the free bytes are at least what the tenant held before, and at
 * least twice what the uploader held. So one tenant can use about half of the budget and one uploader about a third,
 * and others still find room.
 */
export class BodyBudget {
  #free: number;
  readonly #maxWaitMs: number;
  readonly #ofTenant = new Map<string, number>();
  readonly #ofUploader = new Map<string, number>();
  /** The waiting requests, by tenant. The tenant that was served most recently comes last. */
  readonly #waiting = new Map<string, Set<Waiter>>();

  constructor(bytes = BUDGET_BYTES, maxWaitMs = MAX_WAIT_MS) {
    this.#free = bytes;
    this.#maxWaitMs = maxWaitMs;
  }

  /** Reserves `bytes`, and waits if they do not fit. `onClose` registers a listener that is called if the client hangs up. */
  async take(holder: Holder, bytes: number, onClose: (listener: () => void) => void): Promise<Release> {
    if (this.#fits(holder, bytes)) this.#hold(holder, bytes);
    else await this.#wait(holder, bytes, onClose);
    let held = bytes;
    return (keptBytes) => {
      if (keptBytes >= held) return;
      this.#hold(holder, keptBytes - held);
      held = keptBytes;
      this.#admitWaiting();
    };
  }

  #fits({ tenant, uploader }: Holder, bytes: number): boolean {
    return bytes + Math.max(this.#ofTenant.get(tenant) ?? 0, 2 * (this.#ofUploader.get(uploader) ?? 0)) <= this.#free;
  }

  #hold({ tenant, uploader }: Holder, bytes: number): void {
    this.#free -= bytes;
    addTo(this.#ofTenant, tenant, bytes);
    addTo(this.#ofUploader, uploader, bytes);
  }

  #wait(holder: Holder, bytes: number, onClose: (listener: () => void) => void): Promise<void> {
    const line = this.#waiting.get(holder.tenant) ?? new Set();
    if (line.size >= MAX_WAITING_PER_TENANT) throw noRoom();
    return new Promise((resolve, reject) => {
      const leave = () => {
        clearTimeout(timer);
        if (line.delete(waiter) && line.size === 0) this.#waiting.delete(holder.tenant);
      };
      const giveUp = (why: () => Problem) => {
        leave();
        reject(why());
      };
      const admit = () => {
        leave();
        this.#hold(holder, bytes);
        resolve();
      };
      const waiter = { ...holder, bytes, admit };
      const timer = setTimeout(giveUp, this.#maxWaitMs, noRoom);
      this.#waiting.set(holder.tenant, line.add(waiter));
      onClose(() => line.has(waiter) && giveUp(cutShort));
    });
  }

  #admitWaiting(): void {
    for (const [tenant, line] of [...this.#waiting]) {
      const before = line.size;
      for (const waiter of line) if (this.#fits(waiter, waiter.bytes)) waiter.admit();
      if (line.size < before && this.#waiting.delete(tenant)) this.#waiting.set(tenant, line);
    }
  }
}

function addTo(totals: Map<string, number>, key: string, bytes: number): void {
  const total = (totals.get(key) ?? 0) + bytes;
  if (total === 0) totals.delete(key);
  else totals.set(key, total);
}
