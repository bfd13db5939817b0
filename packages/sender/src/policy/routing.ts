import { filtersFor } from '@hookseal/protocol';
import type { EndpointStatus } from '../model/endpoint.js';
import { type Candidate, Selection, type Subscription } from './selection.js';

/** An event for more endpoints than this gets its deliveries later, in chunks. */
const WIDE_ENDPOINTS = 1000;
/** So do a tenant's events once one commit has this many deliveries beyond one for each event. */
const EXTRA_DELIVERIES_PER_COMMIT = 10_000;
const EVENTS_PER_FAN_OUT = 250;
export const DELIVERIES_PER_CHUNK = 1000;
const MAX_CACHED_TYPES = 1000;
const CHARACTERS_PER_WEIGHT = 8;
/** The distinct audiences of one plan name about this many endpoints at most. */
const ENDPOINTS_PER_FAN_OUT = 20_000;

/** An endpoint that an event goes to. The delivery to a disabled one is marked as missed. */
export interface Recipient {
  endpoint: number;
  status: EndpointStatus;
  revision: number;
}
export type Audience = readonly Recipient[];

/** Which of a tenant's endpoints get which events. */
export class TenantRoutes {
  /** The store checks it in each commit. */
  version = 0;
  /** Roughly how much of the cache it takes up. */
  weight = 1;
  readonly #byFilter = new Map<string, Recipient[]>();
  readonly #byType = new Map<string, Audience>();
  readonly #byMatch = new Map<string, Audience>();
  #latest: { byType: Audience; chosen: Audience; all: Audience } | undefined;
  /** The endpoints that have channels or a filter. */
  readonly #choosy = new Selection<Recipient>();

  /** Whether any endpoint has channels or a filter, which makes an event's audience costlier to find. */
  get isChoosy(): boolean {
    return this.#choosy.size > 0;
  }

  add(recipient: Recipient, subscription: Subscription): void {
    const { events, channels, filter } = subscription;
    const filters: string[] = JSON.parse(events);
    this.weight += filters.length;
    if (channels !== null || filter !== null) {
      this.weight += Math.ceil(((channels?.length ?? 0) + (filter?.length ?? 0)) / CHARACTERS_PER_WEIGHT);
      this.#choosy.add(recipient, subscription);
      return;
    }
    for (const filter of filters) {
      const recipients = this.#byFilter.get(filter);
      if (recipients) recipients.push(recipient);
      else this.#byFilter.set(filter, [recipient]);
    }
  }

  /** Events that go to the same endpoints mostly get the same array, which keeps the plan of a wide fan-out small. */
  audienceOf(event: Candidate): Audience {
    const byType = this.#audienceOfType(event.type);
    if (!this.isChoosy) return byType;
    const chosen = this.#choosy.matching(event);
    if (chosen.length === 0) return byType;
    if (this.#latest?.byType !== byType || !isSame(this.#latest.chosen, chosen)) {
      this.#latest = { byType, chosen, all: [...byType, ...chosen] };
    }
    return this.#latest.all;
  }

  #audienceOfType(type: string): Audience {
    let audience = this.#byType.get(type);
    if (audience) return audience;
    if (this.#byType.size >= MAX_CACHED_TYPES) for (const cache of [this.#byType, this.#byMatch]) cache.clear();
    const filters = filtersFor(type).filter((filter) => this.#byFilter.has(filter));
    const match = filters.join(' ');
    audience = this.#byMatch.get(match) ?? [...new Set(filters.flatMap((filter) => this.#byFilter.get(filter) ?? []))];
    this.#byMatch.set(match, audience);
    this.#byType.set(type, audience);
    return audience;
  }
}

const isSame = (left: Audience, right: Audience) =>
  left.length === right.length && left.every((each, at) => each === right[at]);

/** The tenants whose events would make one commit too large, the widest first until the rest fit. */
export function tooWide(events: readonly { tenant: string }[], audiences: Audience[]): Set<string> {
  const [wide, extras] = [new Set<string>(), new Map<string, number>()];
  events.forEach(({ tenant }, index) => {
    const { length } = audiences[index] as Audience;
    if (length > WIDE_ENDPOINTS) wide.add(tenant);
    else if (length > 1) extras.set(tenant, (extras.get(tenant) ?? 0) + length - 1);
  });
  let total = 0;
  for (const [tenant, extra] of [...extras].sort(([, left], [, right]) => left - right)) {
    if (!wide.has(tenant)) total += extra;
    if (total > EXTRA_DELIVERIES_PER_COMMIT) wide.add(tenant);
  }
  return wide;
}

/** Who gets which events, as it is stored. An endpoint that was disabled has its number negated. */
export interface FanOutPlan {
  audiences: number[][];
  events: [id: string, audience: number][];
}

/** The plans for one tenant's events, in order, each with its count of pending deliveries. */
export function planFanOuts(events: { id: string; audience: Audience }[]): { plan: FanOutPlan; remaining: number }[] {
  const plans = [];
  for (let next = 0; next < events.length; ) {
    const some: typeof events = [];
    const distinct: Audience[] = [];
    for (let room = ENDPOINTS_PER_FAN_OUT; room > 0 && some.length < EVENTS_PER_FAN_OUT && next < events.length; ) {
      const event = events[next++] as (typeof events)[number];
      some.push(event);
      if (distinct.includes(event.audience)) continue;
      distinct.push(event.audience);
      room -= event.audience.length;
    }
    const audiences = distinct.map((each) =>
      each.map(({ endpoint, status }) => (status === 'disabled' ? -endpoint : endpoint)),
    );
    const pending = audiences.map((each) => each.filter((endpoint) => endpoint > 0).length);
    const plan: FanOutPlan = { audiences, events: some.map(({ id, audience }) => [id, distinct.indexOf(audience)]) };
    plans.push({ plan, remaining: plan.events.reduce((sum, [, audience]) => sum + (pending[audience] ?? 0), 0) });
  }
  return plans;
}

/** The next chunk of a plan's deliveries. It goes endpoint by endpoint, so each gets its events in order and at once. */
export function expandSome({ audiences, events }: FanOutPlan, position: number) {
  const members = audiences.map((audience) => new Set(audience));
  const endpoints = [...new Set(audiences.flat())];
  const deliveries: { id: string; endpoint: number; isMissed: boolean }[] = [];
  let next = position;
  for (; next < endpoints.length && deliveries.length < DELIVERIES_PER_CHUNK; next++) {
    const signed = endpoints[next] as number;
    for (const [id, audience] of events) {
      if (members[audience]?.has(signed)) deliveries.push({ id, endpoint: Math.abs(signed), isMissed: signed < 0 });
    }
  }
  return { deliveries, next: next < endpoints.length ? next : undefined };
}
