interface Link<Call> {
  place: Place<Call>;
  next: Link<Call> | undefined;
}

interface Place<Call> {
  call: Call;
  /** How many of the call's tenants have an earlier call waiting. */
  behind: number;
}

/**
 * Waiting calls, in one queue for each tenant. A call with several tenants is in the queue of each. Only the calls at
 * the front are ever looked at, so a long queue does not make a commit cost more.
 */
export class Backlog<Call> {
  readonly #queues = new Map<string, { first: Link<Call>; last: Link<Call> }>();
  /** The calls that are first in all their queues, with the one that has been there longest first. */
  #front = new Set<Place<Call>>();

  constructor(private readonly tenantsOf: (call: Call) => string[]) {}

  get isEmpty(): boolean {
    return this.#front.size === 0;
  }

  push(call: Call): void {
    const place = { call, behind: 0 };
    for (const tenant of this.tenantsOf(call)) {
      const [queue, link] = [this.#queues.get(tenant), { place, next: undefined }];
      if (queue) {
        queue.last.next = link;
        queue.last = link;
        place.behind++;
      } else this.#queues.set(tenant, { first: link, last: link });
    }
    if (place.behind === 0) this.#front.add(place);
  }

  /** Puts calls that were removed, in their order, ahead of all that wait. */
  putBack(calls: Call[]): void {
    const places = calls.map((call) => ({ call, behind: 0 }));
    for (const place of places.toReversed()) {
      for (const tenant of this.tenantsOf(place.call)) {
        const queue = this.#queues.get(tenant);
        const link = { place, next: queue?.first };
        if (queue) queue.first.place.behind++;
        this.#queues.set(tenant, { first: link, last: queue?.last ?? link });
      }
    }
    this.#front = new Set([...places, ...this.#front].filter(({ behind }) => behind === 0));
  }

  /**
   * Offers the tenants' calls in turns, one each, and removes those that `takes` accepts. The calls behind one that it
   * declines are not offered.
   */
  offer(takes: (call: Call) => boolean): void {
    for (const place of this.#front) {
      if (!takes(place.call)) continue;
      this.#front.delete(place);
      for (const tenant of this.tenantsOf(place.call)) {
        const queue = this.#queues.get(tenant);
        if (queue?.first.next) {
          queue.first = queue.first.next;
          if (--queue.first.place.behind === 0) this.#front.add(queue.first.place);
        } else this.#queues.delete(tenant);
      }
    }
  }
}
