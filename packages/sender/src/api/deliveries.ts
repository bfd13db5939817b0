import { z } from 'zod';
import type { Context } from '../context.js';
import type { Attempt } from '../model/attempt.js';
import { DELIVERY_STATUSES, type Delivery } from '../model/delivery.js';
import { id, name } from '../model/fields.js';
import { type Page, pageFields } from '../model/page.js';
import { parse } from '../model/parse.js';
import { findDelivery, listAttempts, listDeliveries, toDelivery } from '../store/catalog/deliveries.js';

const find = z.strictObject({ tenant: name, id });
const attempts = find.extend(pageFields);
const list = z.strictObject({
  tenant: name,
  endpointId: id.optional(),
  eventId: id.optional(),
  status: z.string().trim().toLowerCase().pipe(z.enum(DELIVERY_STATUSES)).optional(),
  ...pageFields,
});

export interface DeliveriesApi {
  get(input: z.input<typeof find>): Promise<Delivery>;
  /**
   * Newest first.
   *
   * @example
   * const { items: deadLetters } = await sender.deliveries.list({ tenant: 'acme', status: 'dead' });
   */
  list(input: z.input<typeof list>): Promise<Page<Delivery>>;
  /** A delivery's log, oldest first. */
  attempts(input: z.input<typeof attempts>): Promise<Page<Attempt>>;
}

export function createDeliveriesApi({ store: { database } }: Context): DeliveriesApi {
  return {
    async get(input) {
      const request = parse(find, input, 'invalid_input', 'deliveries.get()');
      return toDelivery(await database.read((sql) => findDelivery(sql, request)));
    },
    async list(input) {
      const request = parse(list, input, 'invalid_input', 'deliveries.list()');
      return database.read((sql) => listDeliveries(sql, request));
    },
    async attempts(input) {
      const request = parse(attempts, input, 'invalid_input', 'deliveries.attempts()');
      return database.read((sql) => listAttempts(sql, request));
    },
  };
}
