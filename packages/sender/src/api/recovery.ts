import { z } from 'zod';
import type { Context } from '../context.js';
import type { Delivery, Replay } from '../model/delivery.js';
import {
  id,
  type Moment,
  moment,
  name,
  oneOf,
  type Reference,
  recordIdIn,
  reference,
  type TenantInput,
} from '../model/fields.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import type { BulkPreview, ListedReplay } from '../model/replay.js';
import { type DeliveryRow, toDelivery } from '../store/records/deliveries.js';
import { type EndpointRow, findEndpoint, requireSubscribed } from '../store/records/endpoints.js';
import { listReplays } from '../store/records/replay-list.js';
import { markRecovered, replayProgress } from '../store/records/replays.js';
import { replayOne } from '../store/records/requeue.js';
import { replayMatching, replayUnsent, walkMatching, walkUnsent } from './bulk-replay.js';
import { type DeliveryRange, EVERY_TENANT, type Previewed, preview, range, seen } from './bulk-walk.js';
import { createDiscardingApi, type DiscardingApi } from './discarding.js';

export { range };

export const perSecond = z.number().min(0.01).max(10_000).default(100);
const replay = reference.extend({ ifPending: z.boolean().default(false) });
const replayMany = range.extend({ status: oneOf(['dead', 'succeeded', 'cancelled']).default('dead'), perSecond, seen });
const previewReplay = replayMany
  .extend({ tenant: name.default(EVERY_TENANT) })
  .refine(({ tenant, endpointId }) => tenant || !endpointId, { path: ['endpointId'], error: 'needs a tenant' });
const replays = z.strictObject({ tenant: name.optional(), ...pageFields });
const replayAll = replayMany.omit({ tenant: true, endpointId: true }).extend({ since: moment });
export const replayReference = reference.extend({ tenant: name.default(EVERY_TENANT) });
const recover = z.strictObject({ tenant: name, endpointId: id, perSecond });
const replayMissing = recover.extend({ since: moment, until: moment.optional(), seen });

export interface ReplayInput extends Reference {
  /** Rejects with `conflict` if the delivery has ended, so that hurrying one that has just succeeded does not repeat it. */
  ifPending?: boolean | undefined;
}
true satisfies Describes<ReplayInput, typeof replay>;

export interface ReplayManyInput extends DeliveryRange, Previewed {
  /** Which deliveries to send again. Default: `dead`. */
  status?: 'dead' | 'succeeded' | 'cancelled' | undefined;
  /** How fast they go out, up to 10,000. Default: 100. */
  perSecond?: number | undefined;
}

export interface ReplayAllInput extends Omit<ReplayManyInput, 'tenant' | 'endpointId'> {
  /** Leaves out events that were sent before this time. */
  since: Moment;
}

export interface PreviewReplayInput extends Omit<ReplayManyInput, 'tenant'> {
  /** Leave it out to count for `replayAll()`. */
  tenant?: string | undefined;
}

export interface RecoverInput extends TenantInput {
  /** The endpoint that gets the events. */
  endpointId: string;
  /** How fast the events go out, up to 10,000. Default: 100. */
  perSecond?: number | undefined;
}

export interface ReplayMissingInput extends RecoverInput, Previewed {
  /** Leaves out events that were sent before this time. */
  since: Moment;
  /** Leaves out events that were sent from this time on. */
  until?: Moment | undefined;
}

export interface ListReplaysInput extends PageInput {
  /** Default: all. */
  tenant?: string | undefined;
}

/** Names a bulk replay or a recovery. */
export interface ReplayReference {
  /** Leave it out for a `replayAll()`. */
  tenant?: string | undefined;
  /** The replay's id. */
  id: string;
}

true satisfies Describes<ReplayManyInput, typeof replayMany>;
true satisfies Describes<ReplayAllInput, typeof replayAll>;
true satisfies Describes<PreviewReplayInput, typeof previewReplay>;
true satisfies Describes<RecoverInput, typeof recover>;
true satisfies Describes<ReplayMissingInput, typeof replayMissing>;
true satisfies Describes<ListReplaysInput, typeof replays>;
true satisfies Describes<ReplayReference, typeof replayReference>;

export interface RecoveryApi extends DiscardingApi {
  /**
   * Sends a delivery again, with the same `webhook-id`. A pending delivery goes at once. Several replays that are asked for
   * before the attempt begins make one attempt.
   */
  replay(input: ReplayInput): Promise<Delivery>;
  /**
   * Queues a range again, to go out oldest first and at most `perSecond`: by default, every dead letter of the tenant.
   * It passes over test events, erased and discarded ones, those that their endpoint no longer selects, and endpoints that
   * are disabled or deleted.
   *
   * @example
   * const { id, total } = await sender.deliveries.replayMany({ tenant: 'acme', endpointId, perSecond: 50 });
   */
  replayMany(input: ReplayManyInput): Promise<Replay>;
  /**
   * The same for every tenant, at one rate for them all: for the operator, after an outage of its own.
   *
   * @example
   * await sender.deliveries.replayAll({ since: '2030-01-31T09:00:00Z', perSecond: 500 });
   */
  replayAll(input: ReplayAllInput): Promise<Replay>;
  /**
   * Queues what a resumed endpoint lost in the outage that disabled it: the events that it missed, and its dead letters
   * since its last success. Calling it again queues nothing twice.
   */
  recover(input: RecoverInput): Promise<Replay>;
  /**
   * Queues the events of a span of time that an endpoint selects today and has never been sent: those from before it
   * existed or subscribed to them, and from while it was disabled. Calling it again queues nothing twice.
   *
   * @example
   * await sender.deliveries.replayMissing({ tenant: 'acme', endpointId, since: '2030-01-01T00:00:00Z' });
   */
  replayMissing(input: ReplayMissingInput): Promise<Replay>;
  /**
   * Counts what `replayMany()` would queue and pass over or, with no `tenant`, what `replayAll()` would. It answers
   * quickly: until `isComplete`, call it again with `seen`.
   *
   * @example
   * const { count, seen } = await sender.deliveries.previewReplay({ tenant: 'acme' });
   * await sender.deliveries.replayMany({ tenant: 'acme', seen });
   */
  previewReplay(input: PreviewReplayInput): Promise<BulkPreview>;
  /** The same for `replayMissing()`. */
  previewMissing(input: ReplayMissingInput): Promise<BulkPreview>;
  /** Bulk replays and recoveries, newest first. With no `tenant`, everyone's. A page may be short if its replays are large. */
  listReplays(input?: ListReplaysInput): Promise<Page<ListedReplay>>;
  /** How far a bulk replay or a recovery has come. Leave out `tenant` for a `replayAll()`. */
  replayProgress(input: ReplayReference): Promise<Replay>;
}

export async function recoverEndpoint(
  context: Context,
  endpoint: EndpointRow,
  perSecond: number,
  recordId?: string,
): Promise<Replay> {
  const { tenant, id: endpointId } = endpoint;
  const wasLost = ({ status, reason, outage }: DeliveryRow) =>
    status === 'missed' ||
    reason === 'endpoint_disabled' ||
    reason === 'endpoint_gone' ||
    outage >= (endpoint.recover_from ?? Infinity);
  const replay = await replayMatching(context, { tenant, endpointId, statuses: ['dead', 'missed'] }, perSecond, {
    kind: 'recovery',
    isWanted: wasLost,
    recordId,
  });
  await context.store.database.write((sql) => markRecovered(sql, endpoint));
  return replay;
}

export async function subscribedEndpoint({ store }: Context, tenant: string, id: string): Promise<EndpointRow> {
  const endpoint = await store.database.read((sql) => findEndpoint(sql, { tenant, id }));
  requireSubscribed(endpoint.status);
  return endpoint;
}

export function createRecoveryApi(context: Context): RecoveryApi {
  const { store, settings, link } = context;
  const { database } = store;

  return {
    ...createDiscardingApi(context),

    async replay(input) {
      const { ifPending, ...request } = parse(replay, input, 'invalid_input', 'deliveries.replay()');
      const row = await database.write((sql) => replayOne(sql, request, settings.now(), ifPending));
      link.changed(row.endpoint);
      return toDelivery(row);
    },

    async replayMany(input) {
      const { perSecond, status, seen, ...filter } = parse(
        replayMany,
        input,
        'invalid_input',
        'deliveries.replayMany()',
      );
      if (filter.endpointId) await subscribedEndpoint(context, filter.tenant, filter.endpointId);
      return replayMatching(context, { ...filter, statuses: [status] }, perSecond, {
        seen,
        recordId: recordIdIn(input),
      });
    },

    async replayAll(input) {
      const { perSecond, status, seen, ...filter } = parse(replayAll, input, 'invalid_input', 'deliveries.replayAll()');
      return replayMatching(context, { ...filter, tenant: EVERY_TENANT, statuses: [status] }, perSecond, { seen });
    },

    async recover(input) {
      const { tenant, endpointId, perSecond } = parse(recover, input, 'invalid_input', 'deliveries.recover()');
      return recoverEndpoint(
        context,
        await subscribedEndpoint(context, tenant, endpointId),
        perSecond,
        recordIdIn(input),
      );
    },

    async replayMissing(input) {
      const { tenant, endpointId, perSecond, seen, ...span } = parse(
        replayMissing,
        input,
        'invalid_input',
        'deliveries.replayMissing()',
      );
      return replayUnsent(context, await subscribedEndpoint(context, tenant, endpointId), span, perSecond, {
        seen,
        recordId: recordIdIn(input),
      });
    },

    async previewReplay(input) {
      const {
        perSecond: _,
        status,
        seen,
        ...filter
      } = parse(previewReplay, input, 'invalid_input', 'deliveries.previewReplay()');
      return preview(context, walkMatching(context, { ...filter, statuses: [status] }), seen);
    },

    async previewMissing(input) {
      const { tenant, endpointId, seen, since, until } = parse(
        replayMissing,
        input,
        'invalid_input',
        'deliveries.previewMissing()',
      );
      const endpoint = await subscribedEndpoint(context, tenant, endpointId);
      return preview(context, walkUnsent(context, endpoint, { since, until }), seen);
    },

    listReplays: async (input = {}) =>
      listReplays(database, parse(replays, input, 'invalid_input', 'deliveries.listReplays()')),

    async replayProgress(input) {
      const request = parse(replayReference, input, 'invalid_input', 'deliveries.replayProgress()');
      return database.read((sql) => replayProgress(sql, request));
    },
  };
}
