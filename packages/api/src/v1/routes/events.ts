import { hash } from 'node:crypto';
import type { StoredEvent } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { memberSources, partSources } from '../../body/member-sources.js';
import { Problem } from '../../core/problem.js';
import { route } from '../../core/route.js';
import { bodyAsText } from '../body-text.js';
import { id, name, ofObject, ofTenant, pageQuery, sentAt } from '../fields.js';
import { pageOf } from '../resources/common.js';
import { listedEvent, storedEvent } from '../resources/event.js';

const MAX_BATCH_EVENTS = 1000;

const idempotencyKey = z.string().optional().describe("A repeat stores nothing, and gets the first event's id.");
const newEvent = z.strictObject({
  type: name.describe('Such as order.created.'),
  data: z
    .unknown()
    .refine((data) => data !== undefined, 'Required. Send {} for an event that has none')
    .describe('Any JSON value. It reaches the receiver as written.'),
  idempotencyKey,
  orderingKey: z.string().optional().describe('Events that share it go to each endpoint one at a time, in order.'),
  channels: z.array(z.string()).optional().describe('An endpoint that has channels needs one of these.'),
  tags: z.array(z.string()).optional().describe('Up to 10 names to find the event by. They do not affect routing.'),
  uid: z.string().optional().describe('Your own id for it. Another event of this tenant with this uid is refused.'),
  deliverAt: z.string().meta({ format: 'date-time', description: 'Not before this time.' }).optional(),
});

/** A query gives a list by repeating the parameter, once for each item. */
const repeatable = <List extends z.ZodType>(list: List) =>
  z.preprocess((items) => (typeof items === 'string' ? [items] : items), list).optional();

const search = z.strictObject({
  type: z.string().describe('A type, or a prefix such as order.*'),
  channel: z.string(),
  tag: z.string(),
  uid: z.string(),
  idempotencyKey: z.string(),
  orderingKey: z.string(),
  since: sentAt,
  until: sentAt,
  partial: z.stringbool().describe('true lets a page end short after about 100 ms, with a nextCursor.'),
  preview: z.stringbool().describe('true adds the start of each payload.'),
});

const withText = (event: StoredEvent) => ({ ...event, ...bodyAsText(event.body) });

function oneKey(given: string | undefined, inHeader: string | undefined): string | undefined {
  if (given === undefined || inHeader === undefined || given.trim() === inHeader.trim()) return given ?? inHeader;
  throw new Problem(422, 'invalid_input', 'idempotencyKey differs from the Idempotency-Key header. Give only one.');
}

/**
 * The answer to a batch is stored only after the batch commits, and the process may die in between. So that a retry is
 * still safe, each event that has no idempotency key of its own gets one derived from the batch's key.
 */
function keysWithin(batchKey: string | undefined): (index: number) => string | undefined {
  const digest = batchKey && hash('sha256', batchKey.trim(), 'base64url');
  return (index) => (digest ? `batch:${digest}:${index}` : undefined);
}

/** The body's parser has checked the text of `data`, so the sender need not. */
const contentOf = (sources: Map<string, string>) => ({
  data: undefined,
  json: sources.get('data') as string,
  [fields.JSON_IS_CHECKED]: true,
});

const sending = { method: 'post', access: 'events:write', params: ofTenant, status: 202 } as const;
const keyHeader = z.object({ 'idempotency-key': idempotencyKey });
const accepted = z.object({ id: z.string() });

// Paths are tried in order, so /events/batch and /events/raw come before /events/{id}.
export const eventRoutes = [
  route({
    ...sending,
    name: 'sendEvent',
    summary: 'Send an event. It is durable once this answers',
    path: '/tenants/{tenant}/events',
    headers: keyHeader,
    body: newEvent,
    bodyLimits: { leavesPayloads: true },
    ownsIdempotency: true,
    response: accepted,
    async handle({ params, headers, body, sources }, { sender }) {
      const idempotencyKey = oneKey(body.idempotencyKey, headers['idempotency-key']);
      const { id } = await sender.send({ ...body, ...contentOf(sources), ...params, idempotencyKey });
      return { id };
    },
  }),
  route({
    ...sending,
    name: 'sendEvents',
    summary: 'Send a batch of events, all or none',
    path: '/tenants/{tenant}/events/batch',
    headers: z.object({
      'idempotency-key': z.string().optional().describe("A repeat stores nothing, and gets the first batch's ids."),
    }),
    body: z.strictObject({
      events: z.preprocess((events, context) => {
        // The length is checked before the elements are, since each of them could add an error.
        if (Array.isArray(events) && events.length > MAX_BATCH_EVENTS) {
          context.addIssue(`A batch holds at most ${MAX_BATCH_EVENTS} events. Split it`);
        }
        return events;
      }, z.array(newEvent).max(MAX_BATCH_EVENTS)),
    }),
    bodyLimits: { maxMiB: 8, wrapperLevels: 2, maxValues: 40 * MAX_BATCH_EVENTS, leavesPayloads: true },
    isSafeToRepeat: true,
    response: z.object({ ids: z.array(z.string()) }),
    async handle({ params, headers, body, sources }, { sender }) {
      const written = partSources(sources.get('events') as string);
      const keyAt = keysWithin(headers['idempotency-key']);
      const events = body.events.map((event, index) => {
        const content = contentOf(memberSources(written[index] as string));
        return { ...event, ...content, ...params, idempotencyKey: event.idempotencyKey ?? keyAt(index) };
      });
      return { ids: (await sender.sendMany(events)).map(({ id }) => id) };
    },
  }),
  route({
    ...sending,
    name: 'sendEventBytes',
    summary: 'Send an event whose body reaches the receiver byte for byte, with no envelope',
    path: '/tenants/{tenant}/events/raw',
    query: newEvent
      .omit({ data: true })
      .extend({ channels: repeatable(newEvent.shape.channels), tags: repeatable(newEvent.shape.tags) }),
    headers: keyHeader,
    takesBytes: true,
    ownsIdempotency: true,
    response: accepted,
    async handle({ request, params, query, headers, bytes }, { sender }) {
      const contentType = request.header('content-type') || 'application/octet-stream';
      const idempotencyKey = oneKey(query.idempotencyKey, headers['idempotency-key']);
      const { id } = await sender.send({ ...query, ...params, body: bytes, contentType, idempotencyKey });
      return { id };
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
