import { type Attempt, checkAddress } from '@hookseal/sender';
import { z } from 'zod';
import { route } from '../../core/route.js';
import { ofObject, ofTenant, oneOf, pageQuery, sentAt } from '../fields.js';
import { pageOf } from '../resources/common.js';
import { attempt, DELIVERY_STATUSES, delivery } from '../resources/delivery.js';

export const range = z
  .strictObject({ endpointId: z.string(), eventType: z.string(), since: sentAt, until: sentAt })
  .partial();
const filter = range.extend({
  eventId: z.string().optional(),
  preview: z.stringbool({ error: 'must be true or false' }).optional(),
  partial: z.stringbool({ error: 'must be true or false' }).optional().describe('Lets a long search end early.'),
  ...pageQuery.shape,
});

export const reading = { method: 'get', access: 'deliveries:read' } as const;
export const queueing = { method: 'post', access: 'deliveries:write', status: 202 } as const;
const searchedTo = z.date().optional().describe('On a partial page: earlier events have yet to be looked at.');
const listing = { ...reading, params: ofTenant, response: pageOf(delivery).extend({ searchedTo }) };
export const cancelling = { method: 'post', access: 'deliveries:write' } as const;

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
    body: z.strictObject({ ifPending: z.boolean().optional().describe('Answers 409 if the delivery has ended.') }),
    response: delivery,
    audit: { action: 'delivery.replay' },
    handle: ({ params, body }, { sender }) => sender.deliveries.replay({ ...body, ...params }),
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
];
