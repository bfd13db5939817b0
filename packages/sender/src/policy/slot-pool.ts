/** How an endpoint has been answering, which decides how much of a pool it may use. */
export const PROMPT = 0;
/** It answers slowly, or has not been tried yet. */
export const SLOW = 1;
export const FAILING = 2;
/** A request has waited far longer than its endpoint's habit, and nothing has been answered since. */
export const SILENT = 3;
export type Standing = typeof PROMPT | typeof SLOW | typeof FAILING | typeof SILENT;

/**
 * A `trial` finds out whether an endpoint answers, and may exceed the limit for its standing by an eighth of the pool.
 * A slow endpoint that is `keepingUp` with its work may exceed it by a sixteenth.
 */
export type Claim = 'plain' | 'keepingUp' | 'trial';

/**
 * Slots that endpoints share: those of a tenant, of a host or of the process. The pool for large bodies counts bytes.
 *
 * The last eighth is kept for endpoints that answer promptly. Failing endpoints get half at most, and so do silent ones.
 */
export class SlotPool {
  size: number;
  /** While a pool that has shrunk is still over its new size, prompt endpoints may fill it up to this many slots. */
  promptSize = 0;
  used = 0;
  readonly #held: [number, number, number, number] = [0, 0, 0, 0];

  constructor(size: number) {
    this.size = size;
  }

  get hasRoom(): boolean {
    return this.used < this.size || this.used < this.promptSize;
  }

  /** How many slots are held by endpoints that do not answer promptly. */
  get slowToFree(): number {
    return this.used - this.#held[PROMPT];
  }

  /**
   * Whether silent requests hold more than this part of the pool, or have got into the part that is kept for prompt
   * endpoints.
   */
  isClogged(part: number): boolean {
    const silent = this.#held[SILENT];
    return silent > this.size * part || (silent > 0 && this.slowToFree > this.size - (this.size >> 3));
  }

  admits(standing: Standing, claim: Claim = 'plain'): boolean {
    if (standing === PROMPT) return this.hasRoom;
    if (this.used >= this.size) return false;
    const eighth = this.size >> 3;
    const beyond = claim === 'plain' ? 0 : claim === 'trial' ? eighth : eighth >> 1;
    const room = this.size - eighth - this.slowToFree;
    if (standing === SLOW) return room + beyond > 0;
    return room > 0 && this.#held[standing] < this.size / 2 + beyond;
  }

  /** Takes slots, or with a negative count gives them back. */
  take(standing: Standing, count: number): void {
    this.used += count;
    this.#held[standing] += count;
  }
}
