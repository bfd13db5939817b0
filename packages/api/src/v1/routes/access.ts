import { PORTAL_SCOPES, PRINCIPAL_KINDS, SCOPES } from '@hookseal/sender';
import { apiKeyIdOf } from '@hookseal/sender/internal';
import { z } from 'zod';
import { Problem } from '../../core/problem.js';
import { type Fields, route } from '../../core/route.js';
import { id, line, name, nothing, ofObject, ofTenant, oneOf, pageQuery } from '../fields.js';
import { pageOf, text, time } from '../resources/common.js';
import { actor } from '../resources/key.js';
import { tenantNameFor } from '../tenant-name.js';

const ACTOR_KINDS = [...PRINCIPAL_KINDS, 'sender'] as const;
const kind = z.enum(PRINCIPAL_KINDS);
const scopes = z.array(z.enum(SCOPES));

export const session = z
  .object({
    kind,
    id: text.nullable(),
    label: text.nullable(),
    tenant: text.nullable(),
    scopes,
    expiresAt: time.nullable(),
    tenantName: text.nullable().optional(),
    isOperatorTenant: z.literal(true).optional().describe('The tenant asked about gets notices of every tenant.'),
  })
  .meta({ id: 'Session' });

export const apiKey = z
  .object({
    id: text,
    tenant: text.nullable().describe('Null for a service key.'),
    name: text,
    scopes,
    lastFour: text.nullable().describe('How its token ends. Null for a key from before that was kept.'),
    createdAt: time,
    lastUsedAt: time.nullable().describe('Up to a minute behind.'),
    revokedAt: time.nullable(),
  })
  .meta({ id: 'ApiKey' });

const listedLink = z.object({
  id: text,
  tenant: text,
  label: text.nullable(),
  scopes,
  apiKeyId: text.nullable().describe('The key with which it ends.'),
  expiresAt: time,
});

export const portalLink = listedLink.extend({ url: text, token: text }).meta({ id: 'PortalLink' });

export const auditEntry = z
  .object({
    id: text,
    at: time,
    tenant: text.nullable(),
    actor: actor.extend({ kind: z.enum(ACTOR_KINDS) }),
    action: text,
    target: text,
    targetName: text
      .nullable()
      .describe("An endpoint's URL with its secrets left out, a key's name or a link's label."),
    changed: z.array(text).describe('The names of the settings that an update changed.'),
  })
  .meta({ id: 'AuditEntry' });

export const auditQuery = pageQuery.extend({
  action: text.optional().describe('An action, or what comes before its dot, such as endpoint.'),
  actorKind: oneOf(ACTOR_KINDS).optional(),
  actor: text.optional().describe("An actor's id, or a part of their label."),
  target: text.optional().describe('A target, or a part of its targetName.'),
  since: text.meta({ format: 'date-time' }).optional(),
  until: text.meta({ format: 'date-time' }).optional(),
});

const PORTAL_READS = PORTAL_SCOPES.filter((scope) => scope.endsWith(':read'));

const links = { path: '/tenants/{tenant}/portal-links', access: 'portal:write', params: ofTenant } as const;
const oneLink = { ...links, path: `${links.path}/{id}`, params: ofObject, response: listedLink } as const;

/** A tenant's API keys and the service keys have the same three routes. */
function keysOf(whose: 'tenant' | 'service') {
  const isTenant = whose === 'tenant';
  const [Key, noun, logged] = isTenant
    ? ['ApiKey', 'API key', 'api_key']
    : ['ServiceKey', 'service key', 'service_key'];
  const path = isTenant ? '/tenants/{tenant}/api-keys' : '/service-keys';
  const params: Fields<{ tenant?: string }> = isTenant ? ofTenant : nothing;
  const oneKey: Fields<{ tenant?: string; id: string }> = isTenant ? ofObject : z.strictObject({ id });
  return [
    route({
      name: `list${Key}s`,
      summary: `List ${noun}s, newest first`,
      method: 'get',
      path,
      access: 'admin',
      params,
      query: pageQuery,
      response: pageOf(apiKey),
      handle: ({ params, query }, { sender }) => sender.apiKeys.list({ ...query, tenant: params.tenant ?? null }),
    }),
    route({
      name: `create${Key}`,
      summary: `Create ${isTenant ? 'an API key' : 'a service key, which reaches every tenant'}. Its token is shown only here`,
      method: 'post',
      path,
      access: 'admin',
      params,
      body: z.strictObject({ name, scopes: z.array(oneOf(SCOPES)).min(1) }),
      status: 201,
      response: z.object({ apiKey, token: z.string() }),
      audit: {
        action: `${logged}.create`,
        target: (created) => created.apiKey.id,
        name: (created) => created.apiKey.name,
      },
      handle: ({ params, body }, { sender }) => sender.apiKeys.create({ ...body, tenant: params.tenant ?? null }),
    }),
    route({
      name: `revoke${Key}`,
      summary: `Revoke ${isTenant ? 'an' : 'a'} ${noun}, and the portal links that it made`,
      method: 'delete',
      path: `${path}/{id}`,
      access: 'admin',
      params: oneKey,
      response: apiKey,
      audit: { action: `${logged}.revoke`, name: (key) => key.name },
      handle: ({ params }, { sender }) => sender.apiKeys.revoke({ id: params.id, tenant: params.tenant ?? null }),
    }),
  ];
}

export const accessRoutes = [
  route({
    name: 'getSession',
    summary: 'Get what this token is, and what it may do',
    method: 'get',
    path: '/session',
    access: 'anyone',
    query: z.strictObject({ tenant: name.optional().describe("Adds this tenant's name, if the token may know it.") }),
    response: session,
    handle: async ({ principal, query }, { sender }) => {
      const { kind, id, label, tenant, scopes, expiresAt } = principal;
      const tenantName = query.tenant === undefined ? undefined : await tenantNameFor(principal, query.tenant, sender);
      const isReached = query.tenant !== undefined && (tenant ?? query.tenant) === query.tenant;
      const isOperatorTenant =
        (isReached && sender.tenants.isOperator({ tenant: query.tenant as string })) || undefined;
      return { kind, id, label, tenant, scopes, expiresAt, tenantName, isOperatorTenant };
    },
  }),
  ...keysOf('tenant'),
  ...keysOf('service'),
  route({
    ...links,
    name: 'createPortalLink',
    summary: "Create a short-lived link to the console, for a tenant's own people",
    method: 'post',
    body: z.strictObject({
      expiresInSeconds: z.int().min(1).max(86_400).default(3600),
      label: line(255).optional().describe('Names its user in the audit log.'),
      readOnly: z.boolean().default(false),
    }),
    status: 201,
    response: portalLink,
    audit: { action: 'portal_link.create', target: ({ id }) => id, name: ({ label }) => label },
    async handle({ params, body: { expiresInSeconds, label, readOnly }, principal, request }, { sender, publicUrl }) {
      const wanted = readOnly ? PORTAL_READS : PORTAL_SCOPES;
      const scopes = wanted.filter((scope) => principal.scopes.includes(scope));
      if (scopes.length === 0) {
        const detail = `A link may do no more than its maker. Use a key that also has some of ${wanted.join(', ')}.`;
        throw new Problem(403, 'forbidden', detail);
      }
      const apiKeyId = apiKeyIdOf(principal);
      const link = await sender.portalLinks.create({ ...params, scopes, expiresInSeconds, label, apiKeyId });
      return { ...link, url: `${publicUrl(request)}/#token=${link.token}` };
    },
  }),
  route({
    ...links,
    name: 'listPortalLinks',
    summary: 'List the portal links that still work, newest first',
    method: 'get',
    query: pageQuery,
    response: pageOf(listedLink),
    handle: ({ params, query }, { sender }) => sender.portalLinks.list({ ...query, ...params }),
  }),
  route({
    ...oneLink,
    name: 'getPortalLink',
    summary: 'Get a portal link that still works, without its token',
    method: 'get',
    handle: ({ params }, { sender }) => sender.portalLinks.get(params),
  }),
  route({
    ...oneLink,
    name: 'revokePortalLink',
    summary: 'Revoke a portal link',
    method: 'delete',
    audit: { action: 'portal_link.revoke', name: ({ label }) => label },
    handle: ({ params }, { sender }) => sender.portalLinks.revoke(params),
  }),
];
