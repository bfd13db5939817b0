import type { EventType, Principal } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { partSources } from '../../body/member-sources.js';
import { Problem } from '../../core/problem.js';
import { route } from '../../core/route.js';
import { listOf, text } from '../resources/common.js';

const object = z.record(text, z.unknown());

const settable = {
  description: text,
  schema: object.nullable().describe("A JSON Schema that every event's data must fit."),
  examples: z.array(z.unknown()).describe('Of the data.'),
  deprecated: z.boolean(),
};
const operators = {
  enforced: z.boolean().describe('If false, the schema is only documentation. Default true.'),
  hidden: z.boolean().describe('Tenants are not shown it.'),
  metadata: z.record(text, text),
  extensions: object.describe("JSON that a tool keeps with the entry, under the tool's name."),
};
const examplesJson = z
  .array(text)
  .optional()
  .describe('The examples as they were written, if one holds an integer beyond 2^53.');
const kept = { source: z.enum(['code', 'store']), revision: z.int(), createdAt: z.date(), updatedAt: z.date() };

export const eventType = z
  .object({ type: text, ...settable, examplesJson, ...z.object({ ...operators, ...kept }).partial().shape })
  .meta({
    id: 'EventType',
    description: 'The optional fields but examplesJson are shown only with the scope catalog:write.',
  });

/** An entry as this principal may see it, if at all. */
function viewOf(entry: EventType, { kind, scopes }: Principal): z.output<typeof eventType> | undefined {
  if (kind === 'admin' || scopes.includes('catalog:write')) return entry;
  const { type, description, schema, examples, examplesJson, deprecated, hidden } = entry;
  return hidden ? undefined : { type, description, schema, examples, examplesJson, deprecated };
}

const conditions = {
  ifAbsent: z.boolean().describe('Answers 409 if there is such an entry.'),
  ifRevision: z.int().describe('Answers 409 unless the entry has this revision.'),
};

const one = {
  path: '/event-types/{type}',
  access: 'catalog:write',
  params: z.strictObject({ type: fields.eventType }),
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
    handle: async ({ principal }, { sender }) => ({
      items: (await sender.eventTypes.list()).flatMap((entry) => viewOf(entry, principal) ?? []),
    }),
  }),
  route({
    name: 'exportEventTypes',
    summary: 'Get the event types that are not hidden, as the webhooks of an OpenAPI 3.1 document',
    method: 'get',
    // This path is not under /event-types, where it would be read as the name of a type.
    path: '/event-catalog/openapi.json',
    access: 'anyone',
    query: z.strictObject({ scheme: text.optional().describe('The wire format. Default: that of new endpoints.') }),
    response: z.object({ openapi: text, info: object, webhooks: object, components: object }),
    handle: ({ query }, { sender }) => sender.eventTypes.openapi(query),
  }),
  route({
    name: 'listNotificationTypes',
    summary: 'List the notices that an endpoint can ask for. It is empty while notifications are off',
    method: 'get',
    path: '/event-catalog/notifications',
    access: 'anyone',
    response: listOf(z.object({ type: text, description: text })),
    handle: (_, { sender }) => ({ items: sender.eventTypes.notifications() }),
  }),
  route({
    ...one,
    name: 'getEventType',
    summary: 'Get an event type',
    method: 'get',
    access: 'anyone',
    async handle({ params, principal }, { sender }) {
      const shown = viewOf(await sender.eventTypes.get(params), principal);
      if (shown) return shown;
      // This is the sender's exact message for a missing type, so that a hidden type looks the same.
      throw new Problem(404, 'not_found', 'The catalog has no such event type.');
    },
  }),
  route({
    ...one,
    name: 'putEventType',
    summary: 'Add or replace an event type',
    method: 'put',
    body: z.strictObject({ ...settable, ...operators, ...conditions }).partial(),
    audit: { action: 'event_type.put', target: (entry) => entry.type },
    handle({ params, body, sources }, { sender }) {
      const examplesJson = body.examples && partSources(sources.get('examples') as string);
      return sender.eventTypes.put({ ...params, ...body, examplesJson });
    },
  }),
  route({
    ...one,
    name: 'deleteEventType',
    summary: 'Remove an event type',
    method: 'delete',
    audit: { action: 'event_type.delete', target: (entry) => entry.type },
    handle: ({ params }, { sender }) => sender.eventTypes.delete(params),
  }),
];
