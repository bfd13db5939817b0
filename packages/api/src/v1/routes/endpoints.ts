import { z } from 'zod';
import { authorise } from '../../core/auth.js';
import { route } from '../../core/route.js';
import { keyFields, ofObject, ofTenant, oneOf, pageQuery, perSecond } from '../fields.js';
import { asTenant } from '../operator-settings.js';
import {
  batch,
  ENDPOINT_STATUSES,
  endpoint,
  filter,
  newKey,
  ownLimits,
  pageOf,
  rateLimit,
  replay,
  retry,
  transform,
} from '../resources.js';
import { endpointAudit } from './controls.js';

const ADMIN_ONLY = 'Only the admin may change it.';

const settings = z.strictObject({
  uid: z.string().nullish().describe('Your own name for it, which every route takes in place of its id.'),
  metadata: z.record(z.string(), z.string()).nullish().describe('Replaced as a whole, and never sent.'),
  scheme: z.string().optional(),
  url: z.string().optional(),
  events: z.array(z.string()).optional().describe('Exact types, prefixes such as order.*, or *.'),
  channels: z.array(z.string()).nullish().describe('It gets only events that have one of these.'),
  filter: filter.nullish(),
  transform: transform.nullish(),
  batch: batch.partial().nullish(),
  oauth2: z
    .strictObject({
      tokenUrl: z.string(),
      clientId: z.string(),
      clientSecret: z.string(),
      scope: z.string().optional(),
    })
    .nullish(),
  tls: z.strictObject({ cert: z.string(), key: z.string(), ca: z.string() }).partial().nullish().describe('In PEM.'),
  description: z.string().optional(),
  headers: z.record(z.string(), z.string()).nullish().describe('Sent with every request, and never shown again.'),
  allowlist: z.array(z.string()).nullish().describe('CIDR ranges that every address of the host must be in.'),
  profile: z.string().nullish().describe(ADMIN_ONLY),
  retry: retry.nullish().describe(ADMIN_ONLY),
  rateLimit: rateLimit.nullish().describe(ADMIN_ONLY),
  maxConcurrency: z.int().nullish().describe(ADMIN_ONLY),
  ownLimits: ownLimits.partial().nullish(),
});

const all = { path: '/tenants/{tenant}/endpoints', params: ofTenant };
const one = { path: `${all.path}/{id}`, params: ofObject, response: endpoint };

const changeOfStatus = (verb: 'pause' | 'disable' | 'delete', summary: string) =>
  route({
    ...one,
    name: `${verb}Endpoint`,
    summary,
    ...(verb === 'delete' ? { method: 'delete' } : { method: 'post', path: `${one.path}/${verb}` }),
    access: 'endpoints:write',
    audit: endpointAudit(verb),
    handle: ({ params }, { sender }) => sender.endpoints[verb](params),
  });

export const endpointRoutes = [
  route({
    ...all,
    name: 'listEndpoints',
    summary: 'List endpoints, newest first',
    method: 'get',
    access: 'endpoints:read',
    query: pageQuery.extend({ status: oneOf(ENDPOINT_STATUSES).optional() }),
    response: pageOf(endpoint),
    handle: ({ params, query }, { sender }) => sender.endpoints.list({ ...query, ...params }),
  }),
  route({
    ...all,
    name: 'createEndpoint',
    summary: 'Create an endpoint. Its secret is shown only here',
    method: 'post',
    access: 'endpoints:write',
    body: settings.extend({
      pull: z.boolean().optional().describe('In place of url.'),
      ...keyFields,
    }),
    status: 201,
    response: z.object({ endpoint, key: newKey }),
    audit: { action: 'endpoint.create', target: (created) => created.endpoint.id },
    handle: ({ params, body, principal }, { sender }) =>
      sender.endpoints.create({ ...(principal.kind === 'admin' ? body : asTenant(body)), ...params }),
  }),
  route({
    ...one,
    name: 'getEndpoint',
    summary: 'Get an endpoint',
    method: 'get',
    access: 'endpoints:read',
    handle: ({ params }, { sender }) => sender.endpoints.get(params),
  }),
  route({
    ...one,
    name: 'updateEndpoint',
    summary: 'Change the settings that are given. Null removes one',
    method: 'patch',
    access: 'endpoints:write',
    body: settings.extend({
      newKey: z
        .strictObject(keyFields)
        .optional()
        .describe('With scheme: replaces every key. The answer has it, as key.'),
    }),
    response: endpoint.extend({ key: newKey.optional() }).meta({ id: 'UpdatedEndpoint' }),
    audit: endpointAudit('update'),
    async handle({ params, body, principal }, { sender: { endpoints } }) {
      if (principal.kind === 'admin') return endpoints.update({ ...body, ...params });
      // By its id, so that the change goes to the endpoint that was checked, even if the uid passes to another.
      const current = await endpoints.get(params);
      return endpoints.update({ ...asTenant(body, current), ...params, id: current.id });
    },
  }),
  changeOfStatus('delete', 'Cancel what is pending, and erase the keys. The history stays'),
  changeOfStatus('pause', 'Stop sending. Events go on being queued'),
  route({
    name: 'resumeEndpoint',
    summary: 'Make a paused or disabled endpoint active, and with recover, first queue what it missed',
    method: 'post',
    path: `${one.path}/resume`,
    access: 'endpoints:write',
    params: ofObject,
    body: z.strictObject({
      recover: z.boolean().optional().describe('Keeps ordered events in order. Takes the scope deliveries:write too.'),
      perSecond,
    }),
    response: endpoint.extend({ recovery: replay.optional() }).meta({ id: 'ResumedEndpoint' }),
    audit: endpointAudit('resume'),
    handle({ params, body, principal }, { sender }) {
      if (body.recover) authorise(principal, 'deliveries:write', params.tenant);
      return sender.endpoints.resume({ ...body, ...params });
    },
  }),
  changeOfStatus('disable', 'Queue nothing more, and dead-letter what is pending'),
  route({
    name: 'testEndpoint',
    summary: 'Queue one attempt of a test event for this endpoint alone',
    method: 'post',
    path: `${one.path}/test`,
    access: 'endpoints:write',
    params: ofObject,
    body: z.strictObject({ type: z.string().optional(), data: z.unknown().optional() }),
    status: 202,
    response: z.object({ eventId: z.string(), deliveryId: z.string() }),
    audit: { action: 'endpoint.test' },
    handle: ({ params, body: { type }, sources }, { sender }) =>
      sender.endpoints.test({ ...params, type, json: sources.get('data') }),
  }),
];
