import type { Principal } from '@hookseal/sender';
import { fields, type Internals } from '@hookseal/sender/internal';
import { z } from 'zod';
import { JsonText } from '../../core/exchange.js';
import { Problem } from '../../core/problem.js';
import { type Route, route, type Services } from '../../core/route.js';
import { urlFor } from '../../core/shown-url.js';
import { svixIdOf, toSvixEndpoint } from '../endpoint.js';
import { endpointIdOf, eventIdOf, historyQuery, ofEndpoint, ofMessage, searchOf, writeList } from '../history-query.js';
import { toSvixMessage, withMember, written } from '../message.js';
import { flag, listQuery } from '../paging.js';
import { spellingsFor } from '../spellings.js';
import { DELIVERIES_WITH, showDelivery, showStatus, status, statusCodeClass } from '../status.js';

type AttemptView = Awaited<ReturnType<Internals['history']['attempt']>>;

const expandedQuery = z.strictObject({ expanded_statuses: flag.default(false) });
const statusQuery = historyQuery.extend({ status: status.optional(), ...expandedQuery.shape });
const attemptQuery = statusQuery.extend({
  status_code_class: statusCodeClass.optional(),
  with_msg: flag.default(false),
});
const ofAttempt = ofMessage.extend({ attempt: fields.name });

const toSvixAttempt = (attempt: AttemptView, withContent: boolean, principal: Principal) => ({
  id: attempt.id,
  msgId: attempt.message.id,
  endpointId: svixIdOf(attempt.endpoint),
  url: attempt.url ?? urlFor(principal, attempt.endpoint.url),
  response: withContent ? (attempt.responseExcerpt ?? attempt.error?.message ?? '') : '',
  responseStatusCode: attempt.status ?? 0,
  responseDurationMs: attempt.durationMs,
  ...showStatus(attempt.succeeded ? 'success' : 'fail'),
  triggerType: Number(attempt.isManual),
  timestamp: attempt.startedAt,
});

async function listAttempts(
  of: { tenant: string; endpointId?: string; eventId?: string },
  { query, principal }: { query: z.output<typeof attemptQuery>; principal: Principal },
  { internals }: Services,
): Promise<JsonText> {
  const { status, with_content: withContent, with_msg: withMessage } = query;
  // An attempt is logged once it has ended, so it has no other status.
  if (status && status !== 'success' && status !== 'fail') return writeList({ items: [], nextCursor: null }, String);
  const page = await internals.history.attempts({
    ...of,
    ...searchOf(query),
    succeeded: status && status === 'success',
    httpStatus: query.status_code_class,
    withContent: withContent && withMessage,
  });
  return writeList(page, (attempt) =>
    withMember(
      toSvixAttempt(attempt, withContent, principal),
      'msg',
      withMessage ? toSvixMessage(attempt.message, withContent) : 'null',
    ),
  );
}

const reading = { method: 'get', access: 'deliveries:read', response: written } as const;

export const attemptRoutes: Route[] = [
  route({
    ...reading,
    name: 'svixListAttemptsByEndpoint',
    summary: "List an endpoint's attempts, from its newest message",
    path: '/app/{app}/attempt/endpoint/{id}',
    params: ofEndpoint,
    query: attemptQuery,
    handle: async (call, services) =>
      listAttempts(
        { tenant: call.tenant, endpointId: await endpointIdOf(call, call.params.id, services) },
        call,
        services,
      ),
  }),
  route({
    ...reading,
    name: 'svixListAttemptsByMessage',
    summary: "List a message's attempts",
    path: '/app/{app}/attempt/msg/{msg}',
    params: ofMessage,
    query: attemptQuery.extend({ endpoint_id: fields.name.optional() }),
    async handle(call, services) {
      const { tenant, query } = call;
      const endpointId = query.endpoint_id && (await endpointIdOf(call, query.endpoint_id, services));
      return listAttempts({ tenant, endpointId, eventId: await eventIdOf(call, services) }, call, services);
    },
  }),
  route({
    ...reading,
    name: 'svixListAttemptedMessages',
    summary: "List an endpoint's messages, newest first",
    path: '/app/{app}/endpoint/{id}/msg',
    params: ofEndpoint,
    query: statusQuery,
    async handle(call, services) {
      const { tenant, params, query } = call;
      const { status, expanded_statuses } = query;
      const endpointId = await endpointIdOf(call, params.id, services);
      const page = await services.internals.history.deliveries({
        tenant,
        endpointId,
        ...searchOf(query),
        ...(status && DELIVERIES_WITH[status]),
      });
      const isExpanded = expanded_statuses || status === 'canceled';
      return writeList(page, ({ message, delivery }) =>
        toSvixMessage(message, query.with_content, showDelivery(delivery, isExpanded)),
      );
    },
  }),
  route({
    ...reading,
    name: 'svixListAttemptedDestinations',
    summary: "List a message's endpoints",
    path: '/app/{app}/msg/{msg}/endpoint',
    params: ofMessage,
    query: listQuery,
    async handle(call, services) {
      const { tenant, query } = call;
      const eventId = await eventIdOf(call, services);
      const page = await services.internals.history.deliveries({
        tenant,
        eventId,
        cursor: query.iterator,
        limit: query.limit,
      });
      const endpoints = page.items.map(({ endpoint }) => endpoint);
      const spellings = await spellingsFor(services, call.principal, endpoints);
      return writeList(page, ({ endpoint, delivery }) => {
        const { metadata: _, ...shown } = toSvixEndpoint(endpoint, spellings, call.principal);
        return JSON.stringify({ ...shown, ...showDelivery(delivery, true) });
      });
    },
  }),
  route({
    ...reading,
    name: 'svixGetAttempt',
    summary: 'Get an attempt',
    path: '/app/{app}/msg/{msg}/attempt/{attempt}',
    params: ofAttempt,
    query: expandedQuery,
    async handle(call, services) {
      const reference = { tenant: call.tenant, eventId: await eventIdOf(call, services), id: call.params.attempt };
      return new JsonText(
        JSON.stringify({
          ...toSvixAttempt(await services.internals.history.attempt(reference), true, call.principal),
          msg: null,
        }),
      );
    },
  }),
  route({
    name: 'svixExpungeAttemptContent',
    summary: "Erase an attempt's response",
    method: 'delete',
    path: '/app/{app}/msg/{msg}/attempt/{attempt}/content',
    access: 'events:write',
    params: ofAttempt,
    status: 204,
    response: z.void(),
    audit: { action: 'attempt.erase', target: (_, { params }) => params.attempt },
    async handle(call, services) {
      const eventId = await eventIdOf(call, services);
      await services.internals.history.eraseResponse({ tenant: call.tenant, eventId, id: call.params.attempt });
    },
  }),
  route({
    name: 'svixResend',
    summary: 'Send a message to an endpoint again',
    method: 'post',
    path: '/app/{app}/msg/{msg}/endpoint/{id}/resend',
    access: 'deliveries:write',
    params: ofMessage.extend(ofEndpoint.shape),
    status: 202,
    response: z.object({ id: z.string() }),
    present: () => ({}),
    audit: { action: 'delivery.replay', target: ({ id }) => id },
    async handle(call, services) {
      const { tenant, params } = call;
      const { deliveries } = services.sender;
      const [eventId, endpointId] = [await eventIdOf(call, services), await endpointIdOf(call, params.id, services)];
      const [delivery] = (await deliveries.list({ tenant, eventId, endpointId })).items;
      if (!delivery)
        throw new Problem(404, 'not_found', 'The message was never sent to that endpoint. Use replayMissing.');
      return deliveries.replay({ tenant, id: delivery.id });
    },
  }),
];
