/**
 * A holder may take a slot only while it has fewer than this many times what is left. Whoever is slow thus leaves
 * some of the pool to whoever comes next, and a pool this small or smaller is simply filled.
 */
const SHARE_OF_FREE = 8;

/** Slots that several holders share: a tenant's among its endpoints, a host's or a process's among tenants. */
export class SlotPool<Holder> {
  readonly #held = new Map<Holder, number>();
  #free: number;
  /** Failing endpoints get half of any pool between them, so that healthy ones never queue behind their timeouts. */
  #freeForFailing: number;

  constructor(size: number) {
    this.#free = size;
    this.#freeForFailing = Math.ceil(size / 2);
  }

  get isFull(): boolean {
    return this.#free <= 0;
  }

  get admitsFailing(): boolean {
    return this.#freeForFailing > 0;
  }

  heldBy(holder: Holder): number {
    return this.#held.get(holder) ?? 0;
  }

  admits(holder: Holder): boolean {
    return this.heldBy(holder) < SHARE_OF_FREE * this.#free;
  }

  take(holder: Holder, failing: boolean, count: number): void {
    this.#held.set(holder, this.heldBy(holder) + count);
    this.#free -= count;
    if (failing) this.#freeForFailing -= count;
  }
}
