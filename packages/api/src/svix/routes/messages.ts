import { SenderError } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { JsonText } from '../../core/exchange.js';
import { Problem } from '../../core/problem.js';
import { type Call, type Route, route, type Services, sameTenant } from '../../core/route.js';
import { ensureApplication } from '../application.js';
import { logChange } from '../audit.js';
import { contentQuery, eventIdOf, historyQuery, ofMessage, searchOf, writeList } from '../history-query.js';
import { asPayload, messageIn, toSvixMessage, writeMessage, written } from '../message.js';
import { refuseField } from '../refusals.js';
import { taskOut, toSvixTask } from '../task.js';

/** Some of Svix's clients send this value when their caller has not asked for any retention. */
const DEFAULT_RETENTION_DAYS = 90;
const HOUR_SECONDS = 3600;
const MAX_BULK_IDS = 100;

/** The sender keeps every payload for the same time, so a message that asks for a different retention is refused. */
function checkRetention(body: z.output<typeof messageIn>, keptSeconds: number): void {
  const { payloadRetentionPeriod: days, payloadRetentionHours: hours } = body;
  const asked = [
    ['payloadRetentionPeriod', days && days !== DEFAULT_RETENTION_DAYS && days * fields.DAY_SECONDS],
    ['payloadRetentionHours', hours && hours * HOUR_SECONDS],
  ] as const;
  for (const [name, seconds] of asked) {
    if (!seconds || seconds === keptSeconds) continue;
    const kept = Math.ceil(keptSeconds / HOUR_SECONDS);
    const [how, instead] =
      seconds < keptSeconds ? ['shorter', 'call expungeContent'] : ['longer', "raise the server's retention"];
    throw refuseField(
      name,
      `is ${how} than the ${kept} hours for which this server keeps every payload. Leave it out, or ${instead}`,
    );
  }
}

/** Rewords a conflict over an `eventId`, which the sender calls a uid. */
function inSvixTerms(error: unknown): never {
  if (!(error instanceof SenderError && error.code === 'idempotency_conflict' && error.message.startsWith('uid:')))
    throw error;
  throw new Problem(409, 'conflict', 'eventId: another message of this application has that one.');
}

const createMessage = route({
  name: 'svixCreateMessage',
  summary: 'Send a message. It is durable once this answers',
  method: 'post',
  path: '/app/{app}/msg',
  access: 'events:write',
  params: z.object({ app: z.string() }),
  query: contentQuery,
  headers: z.object({ 'idempotency-key': z.string().optional() }),
  body: messageIn,
  // A raw payload is a JSON string, whose escapes can double its size.
  bodyLimits: { maxMiB: 2, leavesPayloads: true },
  ownsIdempotency: true,
  makesTenant: true,
  status: 202,
  response: written,
  async handle(call, services) {
    const { body, query } = call;
    const { history } = services.internals;
    checkRetention(body, history.contentKeptSeconds);
    const app = call.tenant
      ? call
      : await ensureApplication(services, call.principal, call.params.app, body.application);
    const { tenant } = app;
    const { eventType: type, eventId: uid = null, transformationsParams: params } = body;
    const [channels, tags] = [body.channels ?? [], body.tags ?? []];
    const deliverAt = body.deliverAt == null ? undefined : new Date(body.deliverAt);
    const text = params?.rawPayload ?? (call.sources.get('payload') as string);
    const { id, duplicate } = await services.sender
      .send({
        type,
        body: text,
        contentType: params?.headers?.['content-type'],
        uid: uid ?? undefined,
        channels: body.channels ?? undefined,
        tags: body.tags ?? undefined,
        deliverAt,
        idempotencyKey: call.headers['idempotency-key'] || undefined,
        ...sameTenant(app),
      })
      .catch(inSvixTerms);

    const withContent = query.with_content;
    if (duplicate) return new JsonText(toSvixMessage(await history.message({ tenant, id, withContent }), withContent));
    const createdAt = history.sentAt(id);
    const message = {
      id,
      type,
      uid,
      channels,
      tags,
      createdAt,
      deliverAt: deliverAt && deliverAt > createdAt ? deliverAt : null,
    };
    if (!withContent) return new JsonText(writeMessage(message, '{}'));
    return new JsonText(writeMessage(message, params?.rawPayload == null ? text : asPayload(text)));
  },
});

const reading = { method: 'get', access: 'deliveries:read', response: written } as const;

export const messageRoutes: Route[] = [
  createMessage,
  route({
    ...reading,
    name: 'svixListMessages',
    summary: 'List messages, newest first',
    path: '/app/{app}/msg',
    query: historyQuery,
    async handle({ tenant, query }, { internals }) {
      const page = await internals.history.messages({ tenant, ...searchOf(query) });
      return writeList(page, (message) => toSvixMessage(message, query.with_content));
    },
  }),
  route({
    name: 'svixExpungeAllContents',
    summary: "Erase the payloads of all of an application's messages",
    method: 'post',
    path: '/app/{app}/msg/expunge-all-contents',
    access: 'events:write',
    status: 202,
    response: taskOut,
    audit: { action: 'event.erase', target: () => '*' },
    handle: async (call, { internals }) => toSvixTask('purge', await internals.history.eraseAll(sameTenant(call))),
  }),
  route({
    name: 'svixBulkExpunge',
    summary: "Erase several messages' payloads",
    method: 'post',
    path: '/app/{app}/msg/bulk-expunge',
    access: 'events:write',
    body: z.strictObject({ ids: z.array(fields.name).max(MAX_BULK_IDS).nullish() }),
    response: z.object({ results: z.record(z.string(), z.enum(['expunged', 'not-found'])) }),
    async handle(call, services) {
      const results = new Map<string, 'expunged' | 'not-found'>();
      for (const msg of new Set(call.body.ids)) {
        try {
          await expunge({ ...call, params: { msg } }, services);
          results.set(msg, 'expunged');
        } catch (error) {
          if (!(error instanceof SenderError && error.code === 'not_found')) throw error;
          results.set(msg, 'not-found');
        }
      }
      return { results: Object.fromEntries(results) };
    },
  }),
  route({
    ...reading,
    name: 'svixGetMessage',
    summary: 'Get a message by its id or its eventId',
    path: '/app/{app}/msg/{msg}',
    params: ofMessage,
    query: contentQuery,
    async handle({ tenant, params, query: { with_content: withContent } }, { internals }) {
      return new JsonText(
        toSvixMessage(await internals.history.message({ tenant, id: params.msg, withContent }), withContent),
      );
    },
  }),
  route({
    name: 'svixExpungeContent',
    summary: "Erase a message's payload and the responses to it",
    method: 'delete',
    path: '/app/{app}/msg/{msg}/content',
    access: 'events:write',
    params: ofMessage,
    status: 204,
    response: z.void(),
    handle: expunge,
  }),
];

/** Erases one message's content. It adds its own audit entry, since one request can erase several messages. */
async function expunge(call: Call<{ msg: string }>, services: Services): Promise<void> {
  const { id } = await services.sender.events.erase({ tenant: call.tenant, id: await eventIdOf(call, services) });
  await logChange(services, call, 'event.erase', id);
}
