import { z } from 'zod';
import { SCOPES, type Scope } from '../../records/principal.js';
import { line, name, ofObject, ofTenant, oneOf, recordsQuery } from '../fields.js';
import { Problem } from '../problem.js';
import { apiKey, pageOf, portalLink, session } from '../resources.js';
import { route } from '../route.js';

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
    query: recordsQuery,
    response: pageOf(apiKey),
    handle: ({ params, query }, { records }) => records.apiKeys.list(params.tenant, query),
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
    handle: ({ params, body }, { records }) => records.apiKeys.create(params.tenant, body.name, body.scopes),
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
    async handle({ params }, { records }) {
      const revoked = await records.apiKeys.revoke(params.tenant, params.id);
      if (!revoked) throw new Problem(404, 'not_found', 'This tenant has no API key with that id.');
      return revoked;
    },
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
    async handle({ params, body: { expiresInSeconds, label, readOnly }, principal }, { records, publicUrl }) {
      const wanted = readOnly ? PORTAL_READS : PORTAL_SCOPES;
      const scopes = principal.scopes.filter((scope) => wanted.includes(scope));
      if (scopes.length === 0) {
        const detail = `A link may do no more than its maker. Use a key that also has some of ${wanted.join(', ')}.`;
        throw new Problem(403, 'forbidden', detail);
      }
      const grant = { ...params, scopes, expiresInSeconds, label: label || null, apiKeyId: principal.id };
      const link = await records.portalLinks.create(grant);
      return { ...link, url: `${publicUrl()}/#token=${link.token}` };
    },
  }),
];
