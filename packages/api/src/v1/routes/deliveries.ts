import { type Attempt, checkAddress } from '@hookseal/sender';
import { z } from 'zod';
import { route } from '../../core/route.js';
import { id, ofObject, ofTenant, oneOf, pageQuery, perSecond, sentAt } from '../fields.js';
import { attempt, DELIVERY_STATUSES, delivery, pageOf, replay } from '../resources.js';

const range = z.strictObject({ endpointId: z.string(), eventType: z.string(), since: sentAt, until: sentAt }).partial();
const replayed = range.extend({ status: oneOf(['dead', 'succeeded', 'cancelled']).optional(), perSecond });
const filter = range.extend({ eventId: z.string().optional(), ...pageQuery.shape });

const reading = { method: 'get', access: 'deliveries:read' } as const;
const queueing = { method: 'post', access: 'deliveries:write', status: 202 } as const;
const listing = { ...reading, params: ofTenant, response: pageOf(delivery) };
const cancelling = { method: 'post', access: 'deliveries:write' } as const;
const acrossTenants = { access: 'admin', params: z.strictObject({ id }), response: replay } as const;

function hideInternalAddress(entry: Attempt): Attempt {
  return entry.remoteAddress && !checkAddress(entry.remoteAddress).allowed ? { ...entry, remoteAddress: null } : entry;
}

export const deliveryRoutes = [
  route({
    ...listing,
    name: 'listDeliveries',
    summary: 'List deliveries, newest first',
    path: '/tenants/{tenant}/deliveries',
    query: filter.extend({ status: oneOf(DELIVERY_STATUSES).optional() }),
    handle: ({ params, query }, { sender }) => sender.deliveries.list({ ...query, ...params }),
  }),
  route({
    ...listing,
    name: 'listDeadLetters',
    summary: 'List dead letters, newest first',
    path: '/tenants/{tenant}/dead-letters',
    query: filter,
    handle: ({ params, query }, { sender }) => sender.deliveries.list({ ...query, ...params, status: 'dead' }),
  }),
  route({
    ...reading,
    name: 'getDelivery',
    summary: 'Get a delivery',
    path: '/tenants/{tenant}/deliveries/{id}',
    params: ofObject,
    response: delivery,
    handle: ({ params }, { sender }) => sender.deliveries.get(params),
  }),
  route({
    ...reading,
    name: 'listAttempts',
    summary: "List a delivery's attempts, oldest first",
    path: '/tenants/{tenant}/deliveries/{id}/attempts',
    params: ofObject,
    query: pageQuery,
    response: pageOf(attempt),
    async handle({ params, query, principal }, { sender }) {
      const page = await sender.deliveries.attempts({ ...query, ...params });
      return principal.kind === 'admin' ? page : { ...page, items: page.items.map(hideInternalAddress) };
    },
  }),
  route({
    ...queueing,
    name: 'replayDelivery',
    summary: 'Send a delivery again, with the same webhook-id',
    path: '/tenants/{tenant}/deliveries/{id}/replay',
    params: ofObject,
    response: delivery,
    audit: { action: 'delivery.replay' },
    handle: ({ params }, { sender }) => sender.deliveries.replay(params),
  }),
  route({
    ...queueing,
    name: 'createReplay',
    summary: 'Queue a range again: by default, every dead letter. Test events are passed over',
    path: '/tenants/{tenant}/replays',
    params: ofTenant,
    body: replayed,
    response: replay,
    audit: { action: 'replay.create', target: ({ id }) => id },
    handle: ({ params, body }, { sender }) => sender.deliveries.replayMany({ ...body, ...params }),
  }),
  route({
    ...queueing,
    name: 'recoverEndpoint',
    summary: 'Queue what a resumed endpoint lost in the outage that disabled it',
    path: '/tenants/{tenant}/endpoints/{id}/recover',
    params: ofObject,
    body: z.strictObject({ perSecond }),
    response: replay,
    audit: { action: 'endpoint.recover' },
    handle: ({ params: { tenant, id }, body }, { sender }) =>
      sender.deliveries.recover({ ...body, tenant, endpointId: id }),
  }),
  route({
    ...reading,
    name: 'getReplay',
    summary: 'Get the progress of a replay or a recovery',
    path: '/tenants/{tenant}/replays/{id}',
    params: ofObject,
    response: replay,
    handle: ({ params }, { sender }) => sender.deliveries.replayProgress(params),
  }),
  route({
    ...cancelling,
    name: 'cancelDelivery',
    summary: 'End a pending delivery unsent',
    path: '/tenants/{tenant}/deliveries/{id}/cancel',
    params: ofObject,
    response: delivery,
    audit: { action: 'delivery.cancel' },
    handle: ({ params }, { sender }) => sender.deliveries.cancel(params),
  }),
  route({
    ...cancelling,
    name: 'cancelReplay',
    summary: 'Cancel what a replay or a recovery still has pending',
    path: '/tenants/{tenant}/replays/{id}/cancel',
    params: ofObject,
    response: replay,
    audit: { action: 'replay.cancel' },
    handle: ({ params }, { sender }) => sender.deliveries.cancelReplay(params),
  }),
  route({
    ...queueing,
    name: 'createReplayOfAll',
    summary: 'Queue a range again for every tenant',
    path: '/replays',
    access: 'admin',
    body: replayed.omit({ endpointId: true }).extend({ since: sentAt }),
    response: replay,
    audit: { action: 'replay.create', target: ({ id }) => id },
    handle: ({ body }, { sender }) => sender.deliveries.replayAll(body),
  }),
  route({
    ...acrossTenants,
    name: 'getReplayOfAll',
    summary: 'Get the progress of a replay for every tenant',
    method: 'get',
    path: '/replays/{id}',
    handle: ({ params }, { sender }) => sender.deliveries.replayProgress(params),
  }),
  route({
    ...acrossTenants,
    name: 'cancelReplayOfAll',
    summary: 'Cancel what a replay for every tenant still has pending',
    method: 'post',
    path: '/replays/{id}/cancel',
    audit: { action: 'replay.cancel' },
    handle: ({ params }, { sender }) => sender.deliveries.cancelReplay(params),
  }),
];
