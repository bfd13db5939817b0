import { setImmediate as nextTurn } from 'node:timers/promises';
import { runLater, runNow } from '../model/steps.js';
import { type Audience, planFanOuts, type TenantRoutes, tooWide } from '../policy/routing.js';
import type { Program, Sql } from '../store/database.js';
import type { Commit, Enqueued, NewEvent } from '../store/queue.js';
import { requireUsableName } from '../store/records/first-use.js';
import { readRoutes } from '../store/records/routes.js';
import type { Publisher } from '../store/store.js';

/** The cache holds about this many filters, some tens of megabytes. */
const MAX_CACHED_WEIGHT = 200_000;
/** Filters are matched for this long at a time, and then other work has its turn. */
const MATCHING_MS = 10;
const NO_ONE: Audience = [];

export interface Published extends Pick<Enqueued, 'numbers' | 'earlierIds'> {
  /** For each event, the endpoints that got a delivery in the commit. */
  audiences: Audience[];
  /** Whether some events still have to be expanded into their deliveries. */
  fansOut: boolean;
}

/**
 * A generator that yields what a publisher returns, and is resumed with the value. So one piece of code serves both
 * synchronous and asynchronous publishers.
 */
type Steps<Result> = Generator<unknown, Result, unknown>;
const itself = (value: unknown) => value;

/** Works out who gets each event, from routes that it keeps in memory and that the store checks in the commit. */
export class Router {
  readonly #cache = new Map<string, TenantRoutes>();
  #weight = 0;

  publish(publisher: Publisher, events: NewEvent[]): Promise<Published> {
    return runLater(this.#steps(publisher, events, true), itself);
  }

  /** For a publisher that returns no promises. */
  publishNow(publisher: Publisher, events: NewEvent[]): Published {
    return runNow(this.#steps(publisher, events, false), itself);
  }

  *#steps(publisher: Publisher, events: NewEvent[], mayPause: boolean): Steps<Published> {
    const routes = new Map<string, TenantRoutes | undefined>();
    const ordered = new Set<string>();
    for (const { tenant, orderingKey } of events) {
      if (!routes.has(tenant)) routes.set(tenant, this.#cache.get(tenant));
      if (orderingKey !== null) ordered.add(tenant);
    }
    // Routes that were read during this call are as fresh as the caller can expect, so the commit does not check their
    // version. Otherwise a tenant whose endpoints keep changing might never get its events stored.
    const [justRead, fanningOut] = [new Set<string>(), new Set<string>()];
    for (let toRead = [...routes.keys()].filter((tenant) => !routes.get(tenant)); ; ) {
      const read = toRead.length === 0 ? [] : yield publisher.run((sql) => routesOf(sql, toRead));
      for (const [tenant, own] of read as Map<string, TenantRoutes>) {
        routes.set(tenant, this.#remember(tenant, own));
        justRead.add(tenant);
      }

      const everyone = yield* audiencesOf(events, routes as Map<string, TenantRoutes>, mayPause);
      // An ordered event must not overtake one that waits to be expanded, so it waits too.
      const later = new Set([...tooWide(events, everyone), ...fanningOut]);
      const commit: Commit = {
        events,
        audiences:
          later.size === 0
            ? everyone
            : events.map(({ tenant }, at) => (later.has(tenant) ? NO_ONE : (everyone[at] as Audience))),
        fanOuts: [...later].flatMap((tenant) => fanOutsOf(tenant, events, everyone)),
        checks: Array.from(routes, ([tenant, own]) => ({
          tenant,
          routes: justRead.has(tenant) ? null : (own as TenantRoutes).version,
          noFanOuts: ordered.has(tenant) && !later.has(tenant),
        })),
      };
      const enqueued = (yield publisher.enqueue(commit)) as Enqueued;
      const { numbers, earlierIds } = enqueued;
      if (enqueued.stale.length + enqueued.fanningOut.length === 0) {
        return { numbers, earlierIds, audiences: commit.audiences, fansOut: later.size > 0 };
      }
      toRead = enqueued.stale;
      for (const tenant of enqueued.fanningOut) fanningOut.add(tenant);
    }
  }

  #remember(tenant: string, routes: TenantRoutes): TenantRoutes {
    const cache = this.#cache;
    this.#weight += routes.weight - (cache.get(tenant)?.weight ?? 0);
    cache.delete(tenant);
    for (const [oldest, { weight }] of cache) {
      if (this.#weight <= MAX_CACHED_WEIGHT) break;
      this.#weight -= weight;
      cache.delete(oldest);
    }
    cache.set(tenant, routes);
    return routes;
  }
}

function* routesOf(sql: Sql, tenants: string[]): Program<Map<string, TenantRoutes>> {
  for (const tenant of tenants) yield* requireUsableName(sql, tenant);
  return yield* readRoutes(sql, tenants);
}

function* audiencesOf(events: NewEvent[], routes: Map<string, TenantRoutes>, mayPause: boolean): Steps<Audience[]> {
  const audiences: Audience[] = [];
  let pauseAt = performance.now() + MATCHING_MS;
  for (const event of events) {
    const own = routes.get(event.tenant) as TenantRoutes;
    audiences.push(own.audienceOf(event));
    if (!mayPause || !own.isChoosy || performance.now() < pauseAt) continue;
    yield nextTurn();
    pauseAt = performance.now() + MATCHING_MS;
  }
  return audiences;
}

function fanOutsOf(tenant: string, events: NewEvent[], audiences: Audience[]): Commit['fanOuts'] {
  const own = events.flatMap(({ id, createdAt, ...event }, at) =>
    event.tenant === tenant ? { id, createdAt, audience: audiences[at] as Audience } : [],
  );
  const createdAt = Math.min(...own.map((event) => event.createdAt));
  return planFanOuts(own).map(({ plan, remaining }) => ({ tenant, createdAt, remaining, plan: JSON.stringify(plan) }));
}
