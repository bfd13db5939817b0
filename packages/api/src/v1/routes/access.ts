import { PRINCIPAL_KINDS, SCOPES, type Scope } from '@hookseal/sender';
import { z } from 'zod';
import { Problem } from '../../core/problem.js';
import { route } from '../../core/route.js';
import { line, name, ofObject, ofTenant, oneOf, pageQuery } from '../fields.js';
import { pageOf, text, time } from '../resources.js';

const kind = z.enum(PRINCIPAL_KINDS);
const scopes = z.array(z.enum(SCOPES));

export const session = z
  .object({ kind, tenant: text.nullable(), scopes, expiresAt: time.nullable() })
  .meta({ id: 'Session' });

export const apiKey = z
  .object({ id: text, name: text, scopes, createdAt: time, revokedAt: time.nullable() })
  .meta({ id: 'ApiKey' });

export const portalLink = z.object({ id: text, url: text, token: text, expiresAt: time }).meta({ id: 'PortalLink' });

export const auditEntry = z
  .object({
    id: text,
    at: time,
    tenant: text.nullable(),
    actor: z.object({ kind, id: text.nullable(), label: text.nullable() }),
    action: text,
    target: text,
  })
  .meta({ id: 'AuditEntry' });

const PORTAL_READS: Scope[] = ['endpoints:read', 'deliveries:read', 'audit:read'];
const PORTAL_SCOPES: Scope[] = [...PORTAL_READS, 'endpoints:write', 'deliveries:write'];

const keys = { path: '/tenants/{tenant}/api-keys', access: 'admin', params: ofTenant } as const;

export const accessRoutes = [
  route({
    name: 'getSession',
    summary: 'Get what this token is, and what it may do',
    method: 'get',
    path: '/session',
    access: 'anyone',
    response: session,
    handle: ({ principal: { kind, tenant, scopes, expiresAt } }) => ({ kind, tenant, scopes, expiresAt }),
  }),
  route({
    ...keys,
    name: 'listApiKeys',
    summary: 'List API keys, newest first',
    method: 'get',
    query: pageQuery,
    response: pageOf(apiKey),
    handle: ({ params, query }, { sender }) => sender.apiKeys.list({ ...query, ...params }),
  }),
  route({
    ...keys,
    name: 'createApiKey',
    summary: 'Create an API key. Its token is shown only here',
    method: 'post',
    body: z.strictObject({ name, scopes: z.array(oneOf(SCOPES)).min(1) }),
    status: 201,
    response: z.object({ apiKey, token: z.string() }),
    audit: { action: 'api_key.create', target: (created) => created.apiKey.id },
    handle: ({ params, body }, { sender }) => sender.apiKeys.create({ ...body, ...params }),
  }),
  route({
    name: 'revokeApiKey',
    summary: 'Revoke an API key, and the portal links that it made',
    method: 'delete',
    path: `${keys.path}/{id}`,
    access: 'admin',
    params: ofObject,
    response: apiKey,
    audit: { action: 'api_key.revoke' },
    handle: ({ params }, { sender }) => sender.apiKeys.revoke(params),
  }),
  route({
    name: 'createPortalLink',
    summary: "Create a short-lived link to the console, for a tenant's own people",
    method: 'post',
    path: '/tenants/{tenant}/portal-links',
    access: 'portal:write',
    params: ofTenant,
    body: z.strictObject({
      expiresInSeconds: z.int().min(1).max(86_400).default(3600),
      label: line(255).optional().describe('Names its user in the audit log.'),
      readOnly: z.boolean().default(false),
    }),
    status: 201,
    response: portalLink,
    audit: { action: 'portal_link.create', target: ({ id }) => id },
    async handle({ params, body: { expiresInSeconds, label, readOnly }, principal, request }, { sender, publicUrl }) {
      const wanted = readOnly ? PORTAL_READS : PORTAL_SCOPES;
      const scopes = principal.scopes.filter((scope) => wanted.includes(scope));
      if (scopes.length === 0) {
        const detail = `A link may do no more than its maker. Use a key that also has some of ${wanted.join(', ')}.`;
        throw new Problem(403, 'forbidden', detail);
      }
      const grant = { ...params, scopes, expiresInSeconds, label: label || null, apiKeyId: principal.id };
      const link = await sender.portalLinks.create(grant);
      return { ...link, url: `${publicUrl(request)}/#token=${link.token}` };
    },
  }),
];
