import { type EventType, type EventTypeInput, type EventTypesApi, SenderError } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { Problem } from '../../core/problem.js';
import { route } from '../../core/route.js';
import { fromSvixEventType, type SvixEventType, svixEventType, toSvixEventType } from '../event-type.js';
import { eventTypesIn, readSpec, specFields } from '../openapi-import.js';
import { flag, listOf, listQuery, order } from '../paging.js';

/** How many times a change is tried if someone else changes the entry between our read and our write. */
const MAX_TRIES = 5;

const shown = svixEventType.extend({ createdAt: z.date(), updatedAt: z.date() });
const eventTypeIn = svixEventType.strict();
const content = eventTypeIn.omit({ name: true });
const access = 'catalog:write';
const one = { path: '/event-type/{name}', access, params: z.strictObject({ name: fields.eventType }) } as const;

const is = (error: unknown, code: SenderError['code']) => error instanceof SenderError && error.code === code;
const isArchived = (entry: EventType) => toSvixEventType(entry).archived;
const isHiding = ({ archived, featureFlags }: SvixEventType) => Boolean(archived || featureFlags?.length);

/** Writes Svix's fields over an entry. Fields that Svix's API does not have, such as `metadata`, stay as they are. */
function overwrite(current: EventType | undefined, json: SvixEventType): EventTypeInput {
  const next = fromSvixEventType(json);
  if (!current) return next;
  const { enforced, examples, examplesJson, metadata, extensions } = current;
  const wasHiddenHere = current.hidden && !isHiding(toSvixEventType(current));
  return {
    ...next,
    type: current.type,
    enforced: enforced && current.schema !== null,
    hidden: next.hidden || wasHiddenHere,
    examples,
    examplesJson,
    metadata,
    extensions: { ...extensions, ...next.extensions },
  };
}

const unchanged = (current: EventType | undefined) => (current ? { ifRevision: current.revision } : { ifAbsent: true });

/** Reads an entry, and writes what `change` makes of it, with no other write in between. */
async function rewrite(catalog: EventTypesApi, type: string, change: (current?: EventType) => SvixEventType) {
  for (let tries = 1; ; tries++) {
    const current = await catalog
      .get({ type })
      .catch((error) => (is(error, 'not_found') ? undefined : Promise.reject(error)));
    const input = { ...overwrite(current, change(current)), ...unchanged(current) };
    try {
      return { ...toSvixEventType(await catalog.put(input)), isNew: !current };
    } catch (error) {
      if (!is(error, 'conflict') || tries === MAX_TRIES || current?.source === 'code') throw error;
    }
  }
}

function existing(current: EventType | undefined): SvixEventType {
  if (current) return toSvixEventType(current);
  throw new Problem(404, 'not_found', 'The catalog has no such event type.');
}

const outcome = shown.extend({ isNew: z.boolean() });
type Outcome = z.output<typeof outcome>;
const written = {
  response: outcome,
  present: ({ isNew: _, ...answer }: Outcome) => answer,
  audit: { action: 'event_type.put', target: ({ name }: Outcome) => name },
};

export const eventTypeRoutes = [
  route({
    name: 'v1.event-type.list',
    summary: 'List event types by name',
    method: 'get',
    path: '/event-type',
    access,
    query: listQuery.extend({
      order: order.optional(),
      include_archived: flag.optional(),
      with_content: flag.optional(),
    }),
    response: listOf(shown),
    async handle({ query }, { sender }) {
      const [after, isDescending] = [query.iterator?.toLowerCase(), query.order === 'descending'];
      const entries = await sender.eventTypes.list();
      const rest = (isDescending ? entries.reverse() : entries).filter((entry) => {
        const name = entry.type.toLowerCase();
        const isLater = after === undefined || (isDescending ? name < after : name > after);
        return isLater && (query.include_archived || !isArchived(entry));
      });
      const page = rest.slice(0, query.limit).map(toSvixEventType);
      const data = query.with_content ? page : page.map((entry) => ({ ...entry, schemas: null }));
      const done = rest.length <= query.limit;
      return { data, done, iterator: done ? null : (data.at(-1)?.name ?? null), prevIterator: null };
    },
  }),
  route({
    ...written,
    name: 'v1.event-type.create',
    summary: 'Add an event type, or bring an archived one back',
    method: 'post',
    path: '/event-type',
    access,
    body: eventTypeIn,
    status: 201,
    handle: ({ body }, { sender }) =>
      rewrite(sender.eventTypes, body.name, (current) => {
        if (!current || isArchived(current)) return body;
        throw new Problem(409, 'event_type_exists', `The catalog has ${current.type} already.`);
      }),
  }),
  route({
    name: 'v1.event-type.import-openapi',
    summary: "Add or replace the event types of an OpenAPI document's webhooks, all or none",
    method: 'post',
    path: '/event-type/import/openapi',
    access,
    body: z.strictObject({ ...specFields, dryRun: z.boolean().nullish(), replaceAll: z.boolean().nullish() }),
    bodyLimits: { maxMiB: 8, wrapperLevels: 1 },
    response: z.object({
      data: z.object({ modified: z.array(z.string()), to_modify: z.array(svixEventType).nullable() }),
    }),
    audit: {
      action: 'event_type.import',
      target: ({ data }) => (data.to_modify ? 'dry run' : `${data.modified.length} event types`),
    },
    async handle({ body }, { sender }) {
      const found = eventTypesIn(readSpec(body));
      // The types are keyed by name, so that a refusal says which webhook is at fault.
      const byName = Object.fromEntries(found.map((each) => [String(each.name), each]));
      z.object({ webhooks: z.record(z.string(), svixEventType) }).parse({ webhooks: byName });
      const wanted = found.map((each) => svixEventType.parse(each));

      const others = new Map((await sender.eventTypes.list()).map((entry) => [entry.type.toLowerCase(), entry]));
      const inputs = wanted.map((json) => {
        const current = others.get(json.name.toLowerCase());
        return { ...overwrite(current, json), ...unchanged(current) };
      });
      for (const { name } of wanted) others.delete(name.toLowerCase());
      for (const current of body.replaceAll ? others.values() : []) {
        if (current.source === 'code' || isArchived(current)) continue;
        inputs.push({ ...overwrite(current, { ...toSvixEventType(current), archived: true }), ...unchanged(current) });
      }
      if (!body.dryRun) await sender.eventTypes.putMany(inputs);
      return { data: { modified: inputs.map(({ type }) => type), to_modify: body.dryRun ? wanted : null } };
    },
  }),
  route({
    ...one,
    name: 'v1.event-type.get',
    summary: 'Get an event type',
    method: 'get',
    response: shown,
    handle: async ({ params }, { sender }) => toSvixEventType(await sender.eventTypes.get({ type: params.name })),
  }),
  route({
    ...one,
    ...written,
    name: 'v1.event-type.update',
    summary: 'Add or replace an event type',
    method: 'put',
    body: content,
    statusOf: ({ isNew }) => (isNew ? 201 : 200),
    handle: ({ params, body }, { sender }) => rewrite(sender.eventTypes, params.name, () => ({ ...body, ...params })),
  }),
  route({
    ...one,
    ...written,
    name: 'v1.event-type.patch',
    summary: 'Change some fields of an event type',
    method: 'patch',
    body: content.partial(),
    handle({ params, body }, { sender }) {
      // `featureFlag` and `featureFlags` are one setting, so giving either replaces both.
      const flags = ('featureFlags' in body || 'featureFlag' in body) && { featureFlags: null, featureFlag: null };
      return rewrite(sender.eventTypes, params.name, (current) => {
        const was = existing(current);
        // For a setting that cannot be removed, null means "leave it as it is".
        const switches = { archived: body.archived ?? was.archived, deprecated: body.deprecated ?? was.deprecated };
        return { ...was, ...flags, ...body, ...switches };
      });
    },
  }),
  route({
    ...one,
    name: 'v1.event-type.delete',
    summary: 'Archive an event type or, with expunge, remove it',
    method: 'delete',
    query: z.strictObject({ expunge: flag.optional() }),
    status: 204,
    response: z.object({ name: z.string() }),
    audit: { action: 'event_type.delete', target: ({ name }) => name },
    async handle({ params: { name }, query }, { sender }) {
      if (query.expunge) return { name: (await sender.eventTypes.delete({ type: name })).type };
      return rewrite(sender.eventTypes, name, (current) => ({ ...existing(current), archived: true }));
    },
  }),
];
