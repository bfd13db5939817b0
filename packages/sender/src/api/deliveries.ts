import { z } from 'zod';
import type { Context } from '../context.js';
import { openExcerpt } from '../keys/payloads.js';
import type { Attempt } from '../model/attempt.js';
import { DELIVERY_STATUSES, type Delivery, type DeliveryStatus } from '../model/delivery.js';
import { id, oneOf, type Reference, reference } from '../model/fields.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import type { Program, Sql } from '../store/database.js';
import { findDelivery, listAttempts } from '../store/records/deliveries.js';
import { listDeliveries, type SearchedPage } from '../store/records/search.js';
import type { DeliveryRange } from './bulk-walk.js';
import { type CancellingApi, createCancellingApi } from './cancelling.js';
import { viewDeliveries } from './delivery-views.js';
import { createRecoveryApi, type RecoveryApi, range } from './recovery.js';

const attempts = reference.extend(pageFields);
const list = range.extend({
  eventId: id.optional(),
  status: oneOf(DELIVERY_STATUSES).optional(),
  preview: z.boolean().optional(),
  partial: z.boolean().optional(),
  ...pageFields,
});

export interface ListDeliveriesInput extends DeliveryRange, PageInput {
  /** Only the deliveries of this event. */
  eventId?: string | undefined;
  /** Lists only deliveries with this status. */
  status?: DeliveryStatus | undefined;
  /** Adds the start of each payload. */
  preview?: boolean | undefined;
  /** Lets a long search end early with what it has. Its `nextCursor` goes on from `searchedTo`. */
  partial?: boolean | undefined;
}

/** `id` is a delivery's. */
export interface ListAttemptsInput extends Reference, PageInput {}

true satisfies Describes<ListDeliveriesInput, typeof list>;
true satisfies Describes<ListAttemptsInput, typeof attempts>;

export interface DeliveriesApi extends RecoveryApi, CancellingApi {
  get(input: Reference): Promise<Delivery>;
  /**
   * Newest first. With `preview`, each has the start of its payload. With `partial`, a long search ends early with what
   * it has, and its cursor goes on from `searchedTo`.
   *
   * @example
   * const { items: deadLetters } = await sender.deliveries.list({ tenant: 'acme', status: 'dead' });
   */
  list(input: ListDeliveriesInput): Promise<SearchedPage<Delivery>>;
  /** A delivery's log, oldest first. */
  attempts(input: ListAttemptsInput): Promise<Page<Attempt>>;
}

export function createDeliveriesApi(context: Context): DeliveriesApi {
  const query =
    <Schema extends z.ZodType, Result>(
      what: string,
      schema: Schema,
      program: (sql: Sql, request: z.output<Schema>) => Program<Result>,
    ) =>
    async (input: z.input<Schema>) => {
      const request = parse(schema, input, 'invalid_input', what);
      return context.store.database.read((sql) => program(sql, request));
    };
  const find = query('deliveries.get()', reference, findDelivery);
  const get = async (input: Reference) => (await viewDeliveries(context, [await find(input)]))[0] as Delivery;
  const recovery = createRecoveryApi(context);

  return {
    ...recovery,
    ...createCancellingApi(context),
    get,
    async replay(input) {
      const delivery = await recovery.replay(input);
      // The replay is already queued, so a failure of this read must not make the call fail.
      const { waiting } = await get(input).catch(() => delivery);
      return { ...delivery, waiting };
    },
    async list(input) {
      const { status, cursor, limit, preview, partial, ...rest } = parse(
        list,
        input,
        'invalid_input',
        'deliveries.list()',
      );
      const filter = { ...rest, statuses: status && [status] };
      const page = await listDeliveries(context.store.database, filter, { cursor, limit, partial }, (row) => row);
      return { ...page, items: await viewDeliveries(context, page.items, preview) };
    },
    attempts: query('deliveries.attempts()', attempts, (sql, request) =>
      listAttempts(sql, request, (stored, of) => openExcerpt(context.keyring, stored, of)),
    ),
  };
}
