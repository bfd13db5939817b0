export const DAY_MS = 86_400_000;

/** What the manual promises of deliveries, with no tables, parking or SQL. */
export class Ledger {
  events = [];
  deliveries = [];
  /** Leases that have ended, whose holders may yet report. */
  stale = [];
  sent = 0;

  constructor(endpoints, clock) {
    this.endpoints = endpoints;
    this.clock = clock;
  }

  of = (endpoint) => this.deliveries.filter((each) => each.endpoint === endpoint);
  leased = () => this.deliveries.filter((each) => each.lease);

  send(id, key) {
    const event = { id, key, position: this.sent++, at: this.clock.now() };
    this.events.push(event);
    for (const endpoint of this.endpoints) {
      if (endpoint.status === 'active' || endpoint.status === 'paused') this.#add(event, endpoint);
    }
  }

  #add(event, endpoint) {
    const delivery = { event, endpoint, log: [], owed: 0 };
    this.deliveries.push(delivery);
    this.#queue(delivery);
  }

  #queue(delivery) {
    Object.assign(delivery, { status: 'pending', reason: null, tries: 0, dueAt: this.clock.now() });
  }

  #end(delivery, status, reason = null) {
    Object.assign(delivery, { status, reason, owed: 0, endedAt: this.clock.now() });
  }

  /** Why a delivery must not go out now, if it must not. */
  obstacle(delivery) {
    const { event, endpoint } = delivery;
    const others = this.of(endpoint).filter((each) => each.status === 'pending');
    const isAhead = (each) => each.event.key === event.key && (each.lease || each.event.position < event.position);
    if (delivery.status !== 'pending') return 'ended';
    if (delivery.lease) return 'already in flight';
    if (endpoint.status !== 'active') return endpoint.status;
    if (delivery.dueAt > this.clock.now()) return 'not due';
    if (others.filter((each) => each.lease).length >= endpoint.cap) return 'over the cap';
    if (event.key && others.some(isAhead)) return 'out of order';
    return undefined;
  }

  settle(delivery, next, httpStatus) {
    this.stale.push(delivery.lease);
    delivery.lease = undefined;
    if (httpStatus) {
      delivery.log.push(httpStatus);
      delivery.tries++;
    }
    if (next.status === 'pending') Object.assign(delivery, { reason: next.reason ?? null, dueAt: next.dueAt });
    else if (delivery.owed === 0) this.#end(delivery, next.status, next.reason);
    else {
      delivery.owed--;
      this.#queue(delivery);
    }
  }

  move(endpoint, status) {
    endpoint.status = status;
    for (const each of this.of(endpoint).filter(({ status, lease }) => status === 'pending' && !lease)) {
      if (status === 'disabled') this.#end(each, 'dead', 'endpoint_disabled');
      if (status === 'deleted') this.#end(each, 'cancelled', 'endpoint_deleted');
    }
  }

  replay(delivery) {
    if (delivery.status !== 'pending') this.#queue(delivery);
    else if (!delivery.lease && delivery.dueAt > this.clock.now()) delivery.dueAt = this.clock.now();
    else delivery.owed++;
  }

  /** Returns how many it queued. */
  recover(endpoint) {
    const own = this.of(endpoint);
    const dead = own.filter(({ reason }) => reason === 'endpoint_disabled');
    const missed = this.events.filter((event) => !own.some((each) => each.event === event));
    for (const each of dead) this.#queue(each);
    for (const event of missed) this.#add(event, endpoint);
    return dead.length + missed.length;
  }

  prune() {
    const cutoff = this.clock.now() - DAY_MS;
    const kept = this.deliveries.filter(({ status, endedAt }) => status === 'pending' || endedAt >= cutoff);
    this.events = this.events.filter((event) => event.at >= cutoff || kept.some((each) => each.event === event));
    this.deliveries = this.deliveries.filter(({ event }) => this.events.includes(event));
  }
}
