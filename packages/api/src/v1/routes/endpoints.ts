import { inputs } from '@hookseal/sender/internal';
import { z } from 'zod';
import { authorise } from '../../core/auth.js';
import { route } from '../../core/route.js';
import { endpointFor } from '../../core/shown-url.js';
import { described } from '../described.js';
import { ofObject, ofTenant, pageQuery } from '../fields.js';
import { asTenant } from '../operator-settings.js';
import { pageOf } from '../resources/common.js';
import { endpoint, movedEndpoint } from '../resources/endpoint.js';
import { newKey } from '../resources/key.js';
import { replay } from '../resources/replay.js';
import { endpointAudit } from './controls.js';

const ADMIN_ONLY = 'Only the admin may change it.';

const SETTINGS = {
  uid: 'Your own name for it, which every route takes in place of its id.',
  metadata: 'Replaced as a whole, and never sent.',
  events: 'Exact types, prefixes such as order.*, or *.',
  channels: 'It gets only events that have one of these.',
  filter: 'An object of conditions on the envelope.',
  transform: 'A name, or a template.',
  tls: 'In PEM.',
  headers: 'Sent with every request, and never shown again.',
  allowlist: 'CIDR ranges that every address of the host must be in.',
  pull: 'In place of url. It cannot be changed later.',
  profile: ADMIN_ONLY,
  retry: ADMIN_ONLY,
  rateLimit: ADMIN_ONLY,
  maxConcurrency: ADMIN_ONLY,
  ownLimits: "The tenant's limits, which hold beside the operator's and cannot be above them.",
};

const all = { path: '/tenants/{tenant}/endpoints', params: ofTenant };
const one = { path: `${all.path}/{id}`, params: ofObject, response: endpoint };

const auditOfMove = (verb: string) => ({
  ...endpointAudit(verb),
  target: ({ id, changed }: { id: string; changed: boolean }) => (changed ? id : undefined),
});

const changeOfStatus = (verb: 'pause' | 'disable' | 'delete', summary: string) =>
  route({
    ...one,
    name: `${verb}Endpoint`,
    summary,
    ...(verb === 'delete' ? { method: 'delete' } : { method: 'post', path: `${one.path}/${verb}` }),
    access: 'endpoints:write',
    response: movedEndpoint,
    audit: auditOfMove(verb),
    handle: ({ params }, { sender }) => sender.endpoints[verb](params),
  });

export const endpointRoutes = [
  route({
    name: 'listSchemes',
    summary: 'Name the signature schemes that an endpoint can have',
    method: 'get',
    path: '/schemes',
    access: 'anyone',
    response: z.object({ names: z.array(z.string()), default: z.string() }),
    handle: (_, { sender }) => sender.endpoints.schemes(),
  }),
  route({
    ...all,
    name: 'listEndpoints',
    summary: 'List endpoints, newest first',
    method: 'get',
    access: 'endpoints:read',
    query: pageQuery.extend({
      status: inputs.endpointList.shape.status,
      search: inputs.endpointList.shape.search.describe(
        'Words of its id, uid, description or URL, but for secrets in that.',
      ),
    }),
    response: pageOf(endpoint),
    async handle({ params, query, principal }, { sender }) {
      const page = await sender.endpoints.list({ ...query, ...params });
      return { ...page, items: page.items.map((each) => endpointFor(principal, each)) };
    },
  }),
  route({
    ...all,
    name: 'createEndpoint',
    summary: 'Create an endpoint. Its secret is shown only here',
    method: 'post',
    access: 'endpoints:write',
    body: described(inputs.newEndpoint.omit({ tenant: true }), {
      ...SETTINGS,
      formerId: 'The id that it had at another sender, which every route takes in place of its own.',
      status: 'One that starts paused or disabled is sent nothing.',
      secret:
        'A secret or whsk_ key of your own, of at least 24 bytes for standard and 16 for other schemes. Default: generated.',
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
    handle: async ({ params, principal }, { sender }) => endpointFor(principal, await sender.endpoints.get(params)),
  }),
  route({
    name: 'listEndpointHeaders',
    summary: "Name an endpoint's custom headers. Their values are never shown",
    method: 'get',
    path: `${one.path}/headers`,
    access: 'endpoints:read',
    params: ofObject,
    response: z.object({ names: z.array(z.string()) }),
    handle: async ({ params }, { sender }) => ({ names: await sender.endpoints.headerNames(params) }),
  }),
  route({
    ...one,
    name: 'updateEndpoint',
    summary: 'Change the settings that are given. Null removes one',
    method: 'patch',
    access: 'endpoints:write',
    body: described(inputs.endpointChanges, {
      ...SETTINGS,
      headerChanges: 'Sets these custom headers, removes those that are null, and keeps the others.',
      ifVersion: 'The version that was read. If the settings have changed since, the answer is 409.',
      newKey: 'With scheme: replaces every key. The answer has it, as key.',
    }),
    response: endpoint.extend({ key: newKey.optional() }).meta({ id: 'UpdatedEndpoint' }),
    audit: endpointAudit('update'),
    async handle({ params, body, principal }, { sender: { endpoints } }) {
      if (principal.kind === 'admin') return endpoints.update({ ...body, ...params });
      // The id is used so that the change goes to the endpoint that was checked, even if its uid is given to another meanwhile.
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
    body: described(inputs.resumption, {
      recover: 'Keeps ordered events in order. Takes the scope deliveries:write too.',
      perSecond: 'How fast the deliveries fall due. Default 100.',
    }),
    response: movedEndpoint.extend({ recovery: replay.optional() }).meta({ id: 'ResumedEndpoint' }),
    audit: auditOfMove('resume'),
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
    body: inputs.testEvent.pick({ type: true, data: true }),
    status: 202,
    response: z.object({ eventId: z.string(), deliveryId: z.string() }),
    audit: { action: 'endpoint.test' },
    handle: ({ params, body: { type }, sources }, { sender }) =>
      sender.endpoints.test({ ...params, type, json: sources.get('data') }),
  }),
];
