import type { StoredEvent } from '@hookseal/sender';
import { z } from 'zod';
import { memberSources, partSources } from '../../body/member-sources.js';
import { route } from '../../core/route.js';
import { id, name, ofObject, ofTenant, pageQuery, sentAt } from '../fields.js';
import { listedEvent, pageOf, storedEvent } from '../resources.js';

const MAX_BATCH_EVENTS = 1000;

const newEvent = z.strictObject({
  type: name.describe('Such as order.created.'),
  data: z
    .unknown()
    .refine((data) => data !== undefined, 'Required. Send {} for an event that has none')
    .describe('Any JSON value. It reaches the receiver as written.'),
  orderingKey: z.string().optional().describe('Events that share it go to each endpoint one at a time, in order.'),
  channels: z.array(z.string()).optional().describe('An endpoint that has channels needs one of these.'),
  deliverAt: z.string().meta({ format: 'date-time', description: 'Not before this time.' }).optional(),
});
const idempotencyKey = z.string().optional().describe("A repeat stores nothing, and gets the first event's id.");

const search = z.strictObject({
  type: z.string(),
  channel: z.string(),
  idempotencyKey: z.string(),
  orderingKey: z.string(),
  since: sentAt,
  until: sentAt,
});

const withText = (event: StoredEvent) => ({ ...event, body: Buffer.from(event.body).toString() });

export const eventRoutes = [
  route({
    name: 'sendEvent',
    summary: 'Send an event. It is durable once this answers',
    method: 'post',
    path: '/tenants/{tenant}/events',
    access: 'events:write',
    params: ofTenant,
    headers: z.object({ 'idempotency-key': idempotencyKey }),
    body: newEvent,
    ownsIdempotency: true,
    status: 202,
    response: z.object({ id: z.string() }),
    async handle({ params: { tenant }, headers, body, sources }, { sender }) {
      const { data: _, ...event } = body;
      const json = sources.get('data') as string;
      const { id } = await sender.send({ ...event, tenant, json, idempotencyKey: headers['idempotency-key'] });
      return { id };
    },
  }),
  route({
    name: 'sendEvents',
    summary: 'Send a batch of events, all or none',
    method: 'post',
    path: '/tenants/{tenant}/events/batch',
    access: 'events:write',
    params: ofTenant,
    // Ignoring it would leave a client believing that its retries are safe.
    headers: z.object({
      'idempotency-key': z.never('is not taken on a batch. Give each event an idempotencyKey').optional(),
    }),
    body: z.strictObject({
      events: z.preprocess(
        (events, context) => {
          // Before the elements, of which a body can hold millions.
          if (Array.isArray(events) && events.length > MAX_BATCH_EVENTS) {
            context.addIssue(`A batch holds at most ${MAX_BATCH_EVENTS} events. Split it`);
          }
          return events;
        },
        z.array(newEvent.extend({ idempotencyKey })).max(MAX_BATCH_EVENTS),
      ),
    }),
    bodyLimits: { maxMiB: 8, wrapperLevels: 2 },
    ownsIdempotency: true,
    status: 202,
    response: z.object({ ids: z.array(z.string()) }),
    async handle({ params: { tenant }, body, sources }, { sender }) {
      const written = partSources(sources.get('events') as string, 1);
      const events = body.events.map(({ data: _, ...event }, index) => {
        return { ...event, tenant, json: memberSources(written[index] as string).get('data') as string };
      });
      return { ids: (await sender.sendMany(events)).map(({ id }) => id) };
    },
  }),
  route({
    name: 'getEvent',
    summary: 'Get an event, with the body that is sent',
    method: 'get',
    path: '/tenants/{tenant}/events/{id}',
    access: 'deliveries:read',
    params: ofObject,
    response: storedEvent,
    handle: ({ params }, { sender }) => sender.events.get(params).then(withText),
  }),
  route({
    name: 'listEvents',
    summary: 'List events, newest first, with those that went to no endpoint',
    method: 'get',
    path: '/tenants/{tenant}/events',
    access: 'deliveries:read',
    params: ofTenant,
    query: search.partial().extend(pageQuery.shape),
    response: pageOf(listedEvent),
    handle: ({ params, query }, { sender }) => sender.events.list({ ...query, ...params }),
  }),
  route({
    name: 'findEvent',
    summary: 'Get an event of any tenant',
    method: 'get',
    path: '/events/{id}',
    access: 'admin',
    params: z.strictObject({ id }),
    response: storedEvent,
    handle: ({ params }, { sender }) => sender.events.find(params).then(withText),
  }),
];
