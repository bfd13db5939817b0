import { z } from 'zod';
import { route } from '../../core/route.js';
import { line, name } from '../fields.js';
import { listOf, text } from '../resources.js';

export const eventType = z
  .object({ type: text, description: text, schema: z.record(text, z.unknown()).nullable() })
  .meta({ id: 'EventType' });

const type = name.regex(
  /^[\w:/-]+(?:\.[\w:/-]+){0,15}$/,
  'must be up to 16 dot-separated words of ASCII letters, digits and _ - : /, such as order.created',
);
const one = {
  path: '/event-types/{type}',
  access: 'admin',
  params: z.strictObject({ type }),
  response: eventType,
} as const;

export const eventTypeRoutes = [
  route({
    name: 'listEventTypes',
    summary: 'List the catalog of event types',
    method: 'get',
    path: '/event-types',
    access: 'anyone',
    response: listOf(eventType),
    handle: async (_call, { sender }) => ({ items: await sender.eventTypes.list() }),
  }),
  route({
    ...one,
    name: 'putEventType',
    summary: 'Add or replace an event type',
    method: 'put',
    body: z.strictObject({
      description: line(1000).default(''),
      schema: eventType.shape.schema.default(null).describe("A JSON Schema that every event's data must fit."),
    }),
    audit: { action: 'event_type.put', target: (entry) => entry.type },
    handle: ({ params, body }, { sender }) => sender.eventTypes.put({ ...params, ...body }),
  }),
  route({
    ...one,
    name: 'deleteEventType',
    summary: 'Remove an event type. Its events are still accepted',
    method: 'delete',
    audit: { action: 'event_type.delete', target: (entry) => entry.type },
    handle: ({ params }, { sender }) => sender.eventTypes.delete(params),
  }),
];
