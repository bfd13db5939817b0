import { z } from 'zod';
import type { Context } from '../context.js';
import type { Delivery } from '../model/delivery.js';
import { SenderError } from '../model/errors.js';
import { type Reference, recordIdIn, reference } from '../model/fields.js';
import { type Describes, parse } from '../model/parse.js';
import type { BulkPreview } from '../model/replay.js';
import { discardDead } from '../store/records/cancel.js';
import { type DeliveryRow, endpointsOf, findDelivery, toDelivery } from '../store/records/deliveries.js';
import { whileOpen } from '../store/records/open-record.js';
import { batchesOf, type DeliveryRange, type Previewed, preview, range, seen, walkDeliveries } from './bulk-walk.js';

const discardMany = range.extend({ onlyDeletedEndpoints: z.boolean().default(false), seen });

export interface DiscardManyInput extends DeliveryRange, Previewed {
  /** Takes only the dead letters of endpoints that have been deleted. */
  onlyDeletedEndpoints?: boolean | undefined;
}

true satisfies Describes<DiscardManyInput, typeof discardMany>;

/** What `deliveries.discardMany()` resolves to. */
export interface DiscardManyResult {
  /** How many dead letters this call discarded. */
  discarded: number;
}

export interface DiscardingApi {
  /**
   * Gives up on a dead letter. It becomes `cancelled` with the reason `discarded`, and keeps its log. No bulk replay or
   * recovery takes it, but `replay()` does.
   */
  discard(input: Reference): Promise<Delivery>;
  /**
   * The same for a range: by default, every dead letter of the tenant.
   *
   * @example
   * const { discarded } = await sender.deliveries.discardMany({ tenant: 'acme', onlyDeletedEndpoints: true });
   */
  discardMany(input: DiscardManyInput): Promise<DiscardManyResult>;
  /** Counts what `discardMany()` would take, as `previewReplay()` does. */
  previewDiscard(input: DiscardManyInput): Promise<BulkPreview>;
}

export function createDiscardingApi(context: Context): DiscardingApi {
  const { database } = context.store;

  /** An endpoint that is deleted after the count keeps its dead letters, since nobody has seen them counted. */
  async function ofEndpointsDeletedBy(time: number, rows: DeliveryRow[]) {
    const orphans = rows.filter((row) => row.endpoint_status === 'deleted');
    if (orphans.length === 0) return [];
    const endpoints = await database.read((sql) => endpointsOf(sql, orphans));
    return orphans.filter((row) => endpoints.some(({ seq, updated_at }) => seq === row.endpoint && updated_at <= time));
  }

  function read(input: unknown, what: string) {
    const { onlyDeletedEndpoints, seen, ...filter } = parse(discardMany, input, 'invalid_input', what);
    const walk = walkDeliveries(context, { ...filter, statuses: ['dead'] }, async (rows, { asOf }) => ({
      wanted: onlyDeletedEndpoints ? await ofEndpointsDeletedBy(asOf, rows) : rows,
      passedOver: [],
    }));
    return [context, walk, seen] as const;
  }

  return {
    async discard(input) {
      const request = parse(reference, input, 'invalid_input', 'deliveries.discard()');
      const row = await database.write(function* (sql) {
        yield* discardDead(sql, [yield* findDelivery(sql, request)]);
        return yield* findDelivery(sql, request);
      });
      if (row.reason === 'discarded') return toDelivery(row);
      throw new SenderError('conflict', `Only a dead letter can be discarded. This one's status is ${row.status}.`);
    },

    async discardMany(input) {
      let discarded = 0;
      for await (const rows of batchesOf(...read(input, 'deliveries.discardMany()'))) {
        discarded += await database.write(whileOpen(recordIdIn(input), (sql) => discardDead(sql, rows)));
      }
      return { discarded };
    },

    previewDiscard: async (input) => preview(...read(input, 'deliveries.previewDiscard()')),
  };
}
