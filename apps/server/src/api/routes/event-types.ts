import { z } from 'zod';
import { compileSchema } from '../data-schemas.js';
import { line, name } from '../fields.js';
import { Problem } from '../problem.js';
import { eventType, listOf } from '../resources.js';
import { route } from '../route.js';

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
    handle: async (_call, { records }) => ({ items: await records.eventTypes.list() }),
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
    handle({ params, body }, { records }) {
      if (body.schema) compileSchema(body.schema);
      return records.eventTypes.put({ ...params, ...body });
    },
  }),
  route({
    ...one,
    name: 'deleteEventType',
    summary: 'Remove an event type. Its events are still accepted',
    method: 'delete',
    audit: { action: 'event_type.delete', target: (entry) => entry.type },
    async handle({ params }, { records }) {
      const deleted = await records.eventTypes.delete(params.type);
      if (!deleted) throw new Problem(404, 'not_found', 'The catalog has no such event type.');
      return deleted;
    },
  }),
];
