import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { type Route, route } from '../../core/route.js';
import { logReading } from '../audit.js';
import { requireEndpoint } from '../change-endpoint.js';
import { fromSvixSecret } from '../endpoint.js';
import { oneEndpoint } from './endpoints.js';

/** The headers whose values Svix hides from everyone. */
const SENSITIVE = ['authorization', 'proxy-authenticate', 'proxy-authorization', 'www-authenticate', 'x-auth-token'];

const secret = { ...oneEndpoint, path: `${oneEndpoint.path}/secret` };
const headers = { ...oneEndpoint, path: `${oneEndpoint.path}/headers` };
const change = { access: 'endpoints:write', status: 204, response: z.void() } as const;

export const endpointSecretRoutes: Route[] = [
  route({
    ...secret,
    name: 'svixGetSecret',
    summary: "Get the secret of an endpoint's active key",
    method: 'get',
    access: 'secrets:read',
    response: z.object({ key: z.string() }),
    async handle(call, services) {
      const { tenant, id } = await requireEndpoint(services, call, call.params.id);
      const key = await services.internals.reveal.secret({ tenant, id });
      await logReading(services, call, 'key.reveal', id);
      return { key };
    },
  }),
  route({
    ...secret,
    ...change,
    name: 'svixRotateSecret',
    summary: 'Sign with a new secret, and with the old one too for a grace period',
    method: 'post',
    path: `${secret.path}/rotate`,
    body: z.strictObject({
      key: z.string().nullish(),
      gracePeriodSeconds: z
        .int()
        .min(0)
        .max(7 * fields.DAY_SECONDS)
        .nullish(),
    }),
    audit: { action: 'key.rotate' },
    async handle(call, services) {
      const { tenant, params, body } = call;
      const { id: endpointId } = await requireEndpoint(services, call, params.id);
      const overlapSeconds = body.gracePeriodSeconds ?? undefined;
      await services.sender.keys.rotate({ tenant, endpointId, secret: fromSvixSecret(body.key), overlapSeconds });
    },
  }),
  route({
    ...headers,
    name: 'svixGetHeaders',
    summary: "Get an endpoint's custom headers. Without the scope secrets:read, only their names",
    method: 'get',
    access: 'endpoints:read',
    response: z.object({ headers: z.record(z.string(), z.string()), sensitive: z.array(z.string()) }),
    async handle(call, services) {
      const { tenant, id } = await requireEndpoint(services, call, call.params.id);
      const all = Object.entries(await services.internals.reveal.headers({ tenant, id }));
      const isShown = (name: string) => call.principal.scopes.includes('secrets:read') && !SENSITIVE.includes(name);
      const shown = all.filter(([name]) => isShown(name));
      if (shown.length > 0) await logReading(services, call, 'endpoint.reveal_headers', id);
      return { headers: Object.fromEntries(shown), sensitive: all.flatMap(([name]) => (isShown(name) ? [] : name)) };
    },
  }),
  route({
    ...headers,
    ...change,
    name: 'svixSetHeaders',
    summary: "Replace an endpoint's custom headers",
    method: 'put',
    body: z.strictObject({ headers: z.record(z.string(), z.string()) }),
    audit: { action: 'endpoint.update' },
    async handle(call, services) {
      const { tenant, params, body } = call;
      const { id } = await requireEndpoint(services, call, params.id);
      await services.sender.endpoints.update({ tenant, id, headers: body.headers });
    },
  }),
  route({
    ...headers,
    ...change,
    name: 'svixPatchHeaders',
    summary: 'Set or remove some custom headers, and keep the others',
    method: 'patch',
    body: z.strictObject({
      headers: z.record(z.string(), z.string().nullable()).nullish(),
      deleteHeaders: z.array(z.string()).nullish(),
    }),
    audit: { action: 'endpoint.update' },
    async handle(call, services) {
      const { tenant, params, body } = call;
      const { id } = await requireEndpoint(services, call, params.id);
      const removed = Object.fromEntries((body.deleteHeaders ?? []).map((name) => [name, null]));
      await services.sender.endpoints.update({ tenant, id, headerChanges: { ...removed, ...body.headers } });
    },
  }),
];
