import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../context.js';
import type { Delivery, Replay } from '../model/delivery.js';
import { eventType, id, moment, name, oneOf, type Reference, reference } from '../model/fields.js';
import { newId } from '../model/ids.js';
import type { Position } from '../model/page.js';
import { parse } from '../model/parse.js';
import { type DeliveryFilter, matchDeliveries, toDelivery } from '../store/catalog/deliveries.js';
import { findEndpoint, requireSubscribed } from '../store/catalog/endpoints.js';
import {
  extendReplay,
  insertReplay,
  markRecovered,
  missedEvents,
  REPLAY_BATCH,
  replayProgress,
  stillReplayable,
} from '../store/catalog/replays.js';
import { type Requeued, replayOne } from '../store/catalog/requeue.js';
import type { Program, Sql } from '../store/database.js';

/** Some of a tenant's deliveries. `since` and `until` go by when the event was sent. */
export const range = z.strictObject({
  tenant: name,
  endpointId: id.optional(),
  eventType: eventType.optional(),
  since: moment.optional(),
  until: moment.optional(),
});

const perSecond = z.number().min(0.01).max(10_000).default(100);
const replayMany = range.extend({ status: oneOf(['dead', 'succeeded']).default('dead'), perSecond });
const recover = z.strictObject({ tenant: name, endpointId: id, perSecond });

export interface RecoveryApi {
  /** Sends a delivery again, with the same `webhook-id`. One that is waiting for a retry goes now. */
  replay(input: Reference): Promise<Delivery>;
  /**
   * Queues a range again, oldest first and spaced out to `perSecond`: by default, every dead letter of the tenant.
   * Endpoints that are disabled or deleted are passed over.
   *
   * @example
   * const { id, total } = await sender.deliveries.replayMany({ tenant: 'acme', endpointId, perSecond: 50 });
   */
  replayMany(input: z.input<typeof replayMany>): Promise<Replay>;
  /** Queues what a resumed endpoint missed while it was disabled. Calling it again queues nothing twice. */
  recover(input: z.input<typeof recover>): Promise<Replay>;
  /** How far a `replayMany()` or a `recover()` has come. */
  replayProgress(input: Reference): Promise<Replay>;
}

export function createRecoveryApi({ store: { database }, settings, wake }: Context): RecoveryApi {
  async function subscribedEndpoint(tenant: string, id: string) {
    const endpoint = await database.read((sql) => findEndpoint(sql, { tenant, id }));
    requireSubscribed(endpoint.status);
    return endpoint;
  }

  /** A replay that grows one small commit at a time, so that a crash loses none of what it has queued. */
  async function begin(tenant: string, perSecond: number) {
    const named = { tenant, id: newId('rpl') };
    let replay = await database.write((sql) => insertReplay(sql, named, settings.now()));

    async function add(select: (sql: Sql) => Program<Requeued[]>): Promise<void> {
      replay = await database.write(function* (sql) {
        return yield* extendReplay(sql, replay, yield* select(sql), perSecond, settings.now());
      });
      await nextTurn();
    }

    async function addMatching(filter: DeliveryFilter): Promise<void> {
      let cursor: Position | undefined;
      do {
        const found = await database.read((sql) =>
          matchDeliveries(sql, filter, { cursor, limit: REPLAY_BATCH }, 'asc'),
        );
        await add((sql) => stillReplayable(sql, found));
        const last = found[REPLAY_BATCH - 1];
        cursor = last && [last.event, last.endpoint];
      } while (cursor);
    }

    return { add, addMatching, progress: () => database.read((sql) => replayProgress(sql, named)) };
  }

  return {
    async replay(input) {
      const request = parse(reference, input, 'invalid_input', 'deliveries.replay()');
      const row = await database.write((sql) => replayOne(sql, request, settings.now()));
      wake([{ endpoint: row.endpoint, tenant: row.tenant }]);
      return toDelivery(row);
    },

    async replayMany(input) {
      const { perSecond, ...filter } = parse(replayMany, input, 'invalid_input', 'deliveries.replayMany()');
      if (filter.endpointId) await subscribedEndpoint(filter.tenant, filter.endpointId);
      const replay = await begin(filter.tenant, perSecond);
      // Bounded, or on a busy tenant it would chase new deliveries for ever.
      await replay.addMatching({ ...filter, until: filter.until ?? settings.now() + 1 });
      return replay.progress();
    },

    async recover(input) {
      const { tenant, endpointId, perSecond } = parse(recover, input, 'invalid_input', 'deliveries.recover()');
      const endpoint = await subscribedEndpoint(tenant, endpointId);
      const replay = await begin(tenant, perSecond);
      await replay.addMatching({ tenant, endpointId, status: 'dead', reasons: ['endpoint_disabled', 'endpoint_gone'] });
      for (let after = endpoint.missed_after ?? undefined; after !== undefined; ) {
        const from: number = after;
        await replay.add(function* (sql) {
          const { missed, last } = yield* missedEvents(sql, endpoint, from);
          after = last;
          return missed;
        });
      }
      await database.write((sql) => markRecovered(sql, endpoint));
      return replay.progress();
    },

    async replayProgress(input) {
      const request = parse(reference, input, 'invalid_input', 'deliveries.replayProgress()');
      return database.read((sql) => replayProgress(sql, request));
    },
  };
}
