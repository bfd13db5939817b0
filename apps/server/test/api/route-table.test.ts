import { SCOPES, TENANT_SCOPES } from '@hookseal/sender';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { expect, test } from 'vitest';
import { ROUTE_TABLE } from '../../../../packages/api/src/v1/route-table.js';
import { furnish, startApi } from './running-api.js';

const routes = Object.values(ROUTE_TABLE).flat();
const documentOf = async ({ server }) => (await fetch(`${server.url}/openapi.json`)).json();

/** Written apart from the table, so that a wrong entry there is caught. */
function accessOf({ method, path }) {
  if (path === '/tenants/{tenant}/search') return 'anyone';
  if (/^\/(session|schemes|event-types|event-catalog)/.test(path)) return method === 'get' ? 'anyone' : 'catalog:write';
  if (/^\/tenants(\/\{tenant\})?$/.test(path)) return method === 'get' ? 'tenants:read' : 'tenants:write';
  if (!path.includes('{tenant}') || path.includes('api-keys') || path.endsWith('{tenant}/erase')) return 'admin';
  if (/suspension|waive-challenge/.test(path)) return method === 'get' ? 'endpoints:read' : 'admin';
  if (/transforms|filters/.test(path)) return method === 'get' ? 'endpoints:read' : 'endpoints:write';
  if (path.includes('/pull')) return 'events:pull';
  if (path.endsWith('audit')) return 'audit:read';
  if (path.includes('portal-links')) return 'portal:write';
  if (path.includes('/events') && method === 'post') return 'events:write';
  const subject =
    path.includes('/endpoints') && !/(recover|missing-preview|replay-missing)$/.test(path) ? 'endpoints' : 'deliveries';
  return `${subject}:${method === 'get' ? 'read' : 'write'}`;
}

test('the OpenAPI document needs no token, is valid, and declares every path parameter', async () => {
  const document = await documentOf(await startApi());
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(new Set(routes.map(({ name }) => name)).size).toBe(routes.length);
  for (const { path, method } of routes) {
    const declared = document.paths[path][method].parameters.filter((parameter) => parameter.in === 'path');
    expect(declared.map(({ name }) => `{${name}}`)).toEqual(path.match(/\{\w+\}/g) ?? []);
  }
  const { schema } = document.paths['/tenants/{tenant}/events'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['type', 'data']);
});

test('the OpenAPI document names every field of an endpoint and a delivery, and lists the codes', async () => {
  const api = await startApi();
  await furnish(api, 'acme');
  const { Endpoint, Delivery, Attempt } = (await documentOf(api)).components.schemas;
  for (const [path, { properties }] of Object.entries({ endpoints: Endpoint, 'deliveries?preview=true': Delivery })) {
    const [item] = (await api.call(`GET /tenants/acme/${path}`)).body.items;
    expect(Object.keys(properties).sort()).toEqual(Object.keys(item).sort());
  }
  expect(Delivery.properties.reason.anyOf[0].enum).toEqual(expect.arrayContaining(['unsendable', 'displaced']));
  expect(Attempt.properties.error.anyOf[0].properties.code.enum).toContain('unsendable');
});

// The JWKS route takes no token, and credentials.test.ts tries it.
test.each(routes.filter(({ name }) => name !== 'getJwks'))(
  '$method $path keeps to its scope, tenant, schema and audit entry',
  async (route) => {
    const api = await startApi();
    const requestTo = await furnish(api, 'acme', route);
    const request = requestTo();
    const access = accessOf(route);
    const { components, paths } = await documentOf(api);
    const ajv = formats.default(new Ajv2020({ strict: false }));
    const misfits = (schema, value) => (ajv.validate({ ...schema, components }, value) ? [] : ajv.errors);

    const anonymous = await api.as('hsk_unknown')(...request);
    expect(anonymous.status).toBe(401);
    expect(misfits(components.schemas.Problem, anonymous.body)).toEqual([]);

    if (access !== 'anyone') {
      for (const [tenant, all] of [
        ['acme', TENANT_SCOPES],
        [null, SCOPES],
      ]) {
        const lacking = await api.keyFor(
          tenant,
          all.filter((scope) => scope !== access),
        );
        expect((await lacking.call(...request)).status).toBe(403);
      }
    }
    if (route.path.includes('{tenant}')) {
      const stranger = await api.keyFor('globex', TENANT_SCOPES);
      expect((await stranger.call(...request)).status).toBe(404);
      const atHome = await (access === 'admin' ? api : stranger).call(...requestTo('globex'));
      if (route.path.includes('{id}')) expect(atHome.status).toBe(404);
      else if (route.method === 'get') {
        const nobodys = (await api.call(...requestTo('nobody'))).body;
        if (/audit|api-keys/.test(route.path)) expect([atHome.body.items.length, nobodys.items]).toEqual([1, []]);
        else expect(JSON.stringify(atHome.body)).not.toMatch(/acme|"(active|succeeded)":[1-9]/);
      }
    }

    const scopes = { anyone: ['events:write'], 'portal:write': [access, 'audit:read'] }[access] ?? [access];
    const isService = /^(tenants|catalog):/.test(access);
    const caller = access === 'admin' ? api : await api.keyFor(isService ? null : 'acme', scopes);
    const path = request[0].split(' ')[1];
    if (route.name.startsWith('unsuspend')) await api.call(`PUT ${path}`, { reason: 'Abuse' });
    if (route.name === 'updateEndpoint') request[1] = { description: 'Changed' };
    const newest = async () => (await api.call('GET /audit?limit=1')).body.items[0];
    const before = await newest();
    const answer = await caller.call(...request);
    expect(answer.status).toBe(route.status ?? 200);
    const { schema } = paths[route.path][route.method].responses[answer.status].content['application/json'];
    expect(misfits(schema, answer.body)).toEqual([]);

    if (
      route.method === 'get' ||
      route.name.startsWith('sendEvent') ||
      access === 'events:pull' ||
      // No challenge is pending, so these change nothing.
      /verify|waive-challenge/.test(route.path) ||
      route.name.startsWith('preview')
    )
      expect(await newest()).toEqual(before);
    else {
      const actor = {
        kind: access === 'admin' ? 'admin' : isService ? 'service' : 'key',
        id: caller.apiKey?.id ?? null,
      };
      expect(await newest()).toMatchObject({ action: route.audit.action, actor, target: expect.any(String) });
    }
  },
);
