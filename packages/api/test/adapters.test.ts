import { describe, expect, test } from 'vitest';
import { ADMIN, BASE, HOSTS, hasConsole, mountIn, signedInAs } from './hosts.js';

const ada = signedInAs({ tenant: 'acme', user: 'ada@acme.test' });
const CREATE = 'POST /tenants/acme/endpoints';
const pull = { pull: true };

describe.each(Object.entries(HOSTS))('in %s', (_name, host) => {
  test('a token sends an event whose data keeps every digit, and a query is read', async () => {
    const { call, sender } = await mountIn(host);
    await call(CREATE, ADMIN, pull);
    const sent = await call('POST /tenants/acme/events', ADMIN, '{"type":"a.b","data":{"id":9007199254740993}}');
    expect(sent.status).toBe(202);
    const { body } = await sender.events.get({ tenant: 'acme', id: sent.body.id });
    expect(Buffer.from(body).toString()).toContain('9007199254740993');
    expect((await call('GET /tenants/acme/endpoints?limit=x', ADMIN)).status).toBe(422);
    expect((await call('POST /tenants/acme/events', ADMIN, ' '.repeat(2 ** 20 + 1))).status).toBe(413);
  });

  test("a session reaches its own tenant with a portal link's scopes, and the audit log names its user", async () => {
    const { call } = await mountIn(host);
    expect((await call('GET /session')).status).toBe(401);
    expect((await call(CREATE, ada, pull)).status).toBe(201);
    expect((await call('GET /tenants/other/endpoints', ada)).status).toBe(404);
    expect((await call('POST /tenants/acme/events', ada, { type: 'a.b', data: {} })).status).toBe(403);
    expect((await call('GET /tenants', ada)).status).toBe(403);
    const [entry] = (await call('GET /tenants/acme/audit', ada)).body.items;
    expect(entry.actor).toMatchObject({ kind: 'session', label: 'ada@acme.test' });
  });

  test("the host's own Authorization header reaches the hook", async () => {
    const ask = (header) => (header('authorization') === 'Bearer a.jwt' ? { tenant: 'acme' } : null);
    const { call } = await mountIn(host, { ask });
    expect((await call(CREATE, { authorization: 'Bearer a.jwt' }, pull)).status).toBe(201);
    expect((await call(CREATE, { authorization: 'Bearer other' }, pull)).status).toBe(401);
  });

  test('a session changes nothing and shows nothing from another origin, while a token works from anywhere', async () => {
    const { call, sender } = await mountIn(host);
    const { cookie } = ada;
    const custom = { 'x-requested-with': 'fetch' };
    const foreign = [
      { 'sec-fetch-site': 'cross-site', ...custom },
      { 'sec-fetch-site': 'same-site', ...custom },
      { origin: 'http://blog.acme.test', ...custom },
      { origin: 'http://app.acme.test:81', ...custom },
      { origin: 'http://other.test', 'x-forwarded-host': 'other.test', authorization: 'Bearer anything' },
      { origin: 'null', ...custom },
    ];
    for (const headers of foreign) {
      expect((await call('GET /session', { cookie, ...headers })).body.code).toBe('cross_site');
    }
    const unproven = [{}, { 'sec-fetch-site': 'none' }, { authorization: 'Basic YTpi' }];
    for (const headers of [...foreign, ...unproven]) {
      expect(await call(CREATE, { cookie, ...headers }, pull)).toMatchObject({
        status: 403,
        body: { code: 'cross_site' },
      });
    }
    expect((await sender.endpoints.list({ tenant: 'acme' })).items).toEqual([]);

    for (const headers of [custom, { origin: 'http://app.acme.test', ...custom }, { ...foreign[0], ...ADMIN }]) {
      expect((await call(CREATE, { cookie, ...headers }, pull)).status).toBe(201);
    }
  });

  test("a link's URL comes from publicUrl or the mounted path, and never from a header", async () => {
    const headers = { ...ADMIN, host: 'other.test', 'x-forwarded-host': 'other.test' };
    for (const [publicUrl, root] of [
      [undefined, BASE],
      ['https://acme.test/hooks/', 'https://acme.test/hooks'],
    ]) {
      const { body } = await (await mountIn(host, { publicUrl })).call('POST /tenants/acme/portal-links', headers);
      expect(body.url).toBe(`${root}/#token=${body.token}`);
    }
  });

  test('portal: false leaves the API, and no other path is taken', async () => {
    const { send } = await mountIn(host, { portal: false });
    const paths = [`${BASE}/openapi.json`, BASE, `${BASE}/other`, `${BASE}x/api/v1/session`, '/api/v1/session'];
    const answers = await Promise.all(paths.map((path) => send('GET', path)));
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 404, 404]);
  });

  test.skipIf(!hasConsole)(
    'the portal and its files are served with and without the last slash, with no redirect',
    async () => {
      const { send } = await mountIn(host);
      for (const path of [BASE, `${BASE}/`]) {
        const page = await send('GET', path);
        expect([page.status, page.headers['cache-control']]).toEqual([200, 'private, no-cache']);
        expect(page.headers['content-security-policy']).toMatch(/frame-ancestors 'none'$/);
        expect(await send('GET', path, { 'if-none-match': `W/${page.headers.etag}` })).toMatchObject({
          status: 304,
          text: '',
        });
        const script = await send('HEAD', path + /<script[^>]* src="(\?[^"]+)"/.exec(page.text)[1]);
        expect([script.status, script.text]).toEqual([200, '']);
        expect(script.headers['content-type']).toContain('javascript');
        expect(script.headers['cache-control']).toContain('immutable');
        expect((await send('GET', `${path}?file=../package.json`)).status).toBe(404);
      }
    },
  );
});
