import { type DeliveryStatus, SenderError } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { JsonText } from '../../core/exchange.js';
import { Problem } from '../../core/problem.js';
import { type Call, type Route, route, type Services, sameTenant } from '../../core/route.js';
import { isShownTo } from '../event-type.js';
import { endpointIdOf, eventTypes, ofEndpoint } from '../history-query.js';
import { toSvixMessage, written } from '../message.js';
import { refuseField } from '../refusals.js';
import { DELIVERIES_WITH, status, statusCodeClass } from '../status.js';
import { parseTaskId, taskOut, toSvixTask } from '../task.js';
import { attemptRoutes } from './attempts.js';

const ENDED: DeliveryStatus[] = ['succeeded', 'dead', 'cancelled'];

/** An optional field, for which null is the same as leaving it out. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

const span = z.strictObject({ since: fields.moment, until: optional(fields.moment) });
const bulkReplayIn = span.extend({
  eventTypes: optional(eventTypes.min(1)),
  channel: optional(fields.name),
  tag: optional(fields.name),
  status: optional(
    status.refine(
      (given) => given !== 'pending' && given !== 'sending',
      'cannot be pending or sending: those are on their way',
    ),
  ),
  statusCodeClass: optional(statusCodeClass),
});

const queueing = {
  method: 'post',
  access: 'deliveries:write',
  params: ofEndpoint,
  status: 202,
  response: taskOut,
} as const;
const auditReplay = { action: 'replay.create', target: ({ id }: { id: string }) => parseTaskId(id)?.replayId ?? id };

const endpointOf = async (call: Call<{ id: string }>, services: Services) => ({
  ...sameTenant(call),
  endpointId: await endpointIdOf(call, call.params.id, services),
});

export const historyRoutes: Route[] = [
  ...attemptRoutes,
  route({
    ...queueing,
    name: 'svixRecover',
    summary: "Queue an endpoint's failed messages again",
    path: '/app/{app}/endpoint/{id}/recover',
    body: span,
    audit: { action: 'endpoint.recover' },
    async handle(call, services) {
      const filter = { ...(await endpointOf(call, services)), ...call.body, ...DELIVERIES_WITH.fail };
      return toSvixTask('recover', await services.internals.history.replay(filter));
    },
  }),
  route({
    ...queueing,
    name: 'svixReplayMissing',
    summary: 'Queue the messages that an endpoint selects and has never been sent',
    path: '/app/{app}/endpoint/{id}/replay-missing',
    body: span,
    audit: auditReplay,
    async handle(call, services) {
      const { since, until } = call.body;
      const times = { since: new Date(since), until: until === undefined ? undefined : new Date(until) };
      return toSvixTask(
        'replay',
        await services.sender.deliveries.replayMissing({ ...(await endpointOf(call, services)), ...times }),
      );
    },
  }),
  route({
    ...queueing,
    name: 'svixBulkReplay',
    summary: "Queue an endpoint's messages again",
    path: '/app/{app}/endpoint/{id}/bulk-replay',
    body: bulkReplayIn,
    audit: auditReplay,
    async handle(call, services) {
      const { eventTypes: types, status, statusCodeClass: lastStatus, ...rest } = call.body;
      const statuses = status ? DELIVERIES_WITH[status].statuses : ENDED;
      const filter = { ...(await endpointOf(call, services)), ...rest, types, statuses, lastStatus };
      return toSvixTask('bulk', await services.internals.history.replay(filter));
    },
  }),
  route({
    name: 'svixGetBackgroundTask',
    summary: 'Get a task',
    method: 'get',
    path: '/background-task/{id}',
    access: 'deliveries:read',
    params: z.object({ id: fields.name }),
    response: taskOut,
    async handle({ params, principal }, { internals }) {
      const named = parseTaskId(params.id);
      const task = named && (await internals.history.task(named.replayId));
      // A replay with no tenant is the operator's replay across all tenants, and is not shown here.
      if (!named || !task?.tenant || task.tenant !== (principal.tenant ?? task.tenant)) {
        throw new Problem(404, 'not_found', 'No background task has that id.');
      }
      return toSvixTask(named.kind, task);
    },
  }),
  route({
    name: 'svixGetEndpointStats',
    summary: "Count an endpoint's messages by their status",
    method: 'get',
    path: '/app/{app}/endpoint/{id}/stats',
    access: 'deliveries:read',
    params: ofEndpoint,
    query: z.strictObject({ since: fields.moment, until: fields.moment }).partial(),
    response: z.record(z.enum(['success', 'pending', 'sending', 'fail', 'canceled']), z.int()),
    async handle(call, services) {
      const counts = await services.internals.history.counts({ ...(await endpointOf(call, services)), ...call.query });
      return {
        success: counts.succeeded,
        pending: counts.waiting,
        sending: counts.retrying,
        fail: counts.dead,
        canceled: counts.cancelled,
      };
    },
  }),
  route({
    name: 'svixSendExample',
    summary: "Send an endpoint one of an event type's examples, as a test event",
    method: 'post',
    path: '/app/{app}/endpoint/{id}/send-example',
    access: 'endpoints:write',
    params: ofEndpoint,
    body: z.strictObject({ eventType: fields.eventType, exampleIndex: z.int().min(0).nullish() }),
    status: 202,
    response: written,
    audit: { action: 'endpoint.test' },
    async handle(call, services) {
      const { sender, internals } = services;
      const { tenant, endpointId: id } = await endpointOf(call, services);
      const { type, data } = await exampleOf(call, services);
      const { eventId } = await sender.endpoints.test({ tenant, id, type, data });
      return new JsonText(
        toSvixMessage(await internals.history.message({ tenant, id: eventId, withContent: true }), true),
      );
    },
  }),
];

/**
 * Finds an example of an event type. Svix keeps examples in the type's schema. A hidden type counts as missing for a
 * token that may not see it.
 */
async function exampleOf(
  { body, principal }: Call<unknown, unknown, { eventType: string; exampleIndex?: number | null }>,
  { sender }: Services,
) {
  const entry = await sender.eventTypes.get({ type: body.eventType }).catch((error) => {
    if (!(error instanceof SenderError && error.code === 'not_found')) throw error;
  });
  if (!entry || !isShownTo(principal, entry))
    throw new Problem(404, 'not_found', 'The catalog has no such event type.');
  const { type, examples, schema } = entry;
  const [first = []] = [examples, schema?.examples, schema?.example && [schema.example]].filter(
    (given): given is unknown[] => Array.isArray(given) && given.length > 0,
  );
  if (first.length === 0) throw refuseField('eventType', 'has no example. Add examples to its schema');
  const data = first[body.exampleIndex ?? 0];
  if (data === undefined) throw refuseField('exampleIndex', `must be below ${first.length}, the number of examples`);
  return { type, data };
}
