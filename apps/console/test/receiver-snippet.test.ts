import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createSender } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { startApi } from '../../server/test/api/running-api.js';
import { receiverSnippets } from '../src/catalog/receiver-snippet.js';

const tenant = 'acme';
const FORMATS = [
  ['standard', 'hmac'],
  ['standard', 'ed25519'],
  ['fullstackhero', 'hmac'],
  ['nene2', 'hmac'],
  ['bitzorcas', 'hmac'],
  ['svix', 'hmac'],
];
const cases = ['Express', 'node:http', 'Next.js'].flatMap((framework) =>
  FORMATS.map((format) => [framework, ...format]),
);

/** Runs a snippet as it is, except that the test does the listening, on loopback. */
async function run(snippet) {
  const file = join(tempDir(), 'receiver.mjs');
  writeFileSync(file, snippet.replace(/^(.*)\.listen\(.*$/m, 'export const server = $1;'));
  const { server, POST } = await import(file);
  if (POST) return getRequestListener(POST, { overrideGlobalObjects: false });
  return typeof server === 'function' ? server : server.listeners('request')[0];
}

/** A sender, and an endpoint whose receiver is whatever snippet `serve` is given. */
async function start(settings, options) {
  const sender = createSender({
    store: sqliteStore({ path: join(tempDir(), 'sender.db') }),
    masterKeys: [Buffer.alloc(32, 7).toString('base64')],
    egress: { allowLoopback: true },
    ...options,
  });
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(async () => {
    await sender.stop();
    log.mockRestore();
    vi.unstubAllEnvs();
  });
  await sender.start();
  let receive = (_, response) => response.end();
  const { url } = await listen((request, response) => receive(request, response));
  const created = await sender.endpoints.create({ tenant, url: `${url}/it's/(v1):hooks*?a=1`, ...settings });
  async function serve({ code }, secret) {
    vi.stubEnv('WEBHOOK_SECRET', secret);
    receive = await run(code);
  }
  return { ...created, sender, serve, logged: () => log.mock.calls.flat() };
}

test.each(cases)('the %s snippet receives a %s (%s) delivery in mid-rotation', async (framework, scheme, algorithm) => {
  const { sender, endpoint, key, serve, logged } = await start({ scheme, algorithm });
  const next = await sender.keys.prepare({ tenant, endpointId: endpoint.id });
  const { own, published } = receiverSnippets(endpoint, [algorithm], '');
  expect(published.length > 0).toBe(algorithm === 'hmac' && ['standard', 'svix'].includes(scheme));
  await serve(
    own.find(({ label }) => label === framework),
    `${next.secret},${key.secret}`,
  );

  await sender.send({ tenant, type: 'order.paid', data: { total: 42 } });
  await expect.poll(() => JSON.stringify(logged())).toContain('"total":42');
});

test.each([
  ['a standard', {}],
  ['a svix', { scheme: 'svix' }],
  ['a batching', { batch: { maxEvents: 2, maxWaitSeconds: 60 } }],
])(
  'the standardwebhooks snippet passes the challenge of %s endpoint, and takes only what is signed',
  async (_, settings) => {
    const { sender, endpoint, key, serve, logged } = await start(settings, { challengeUrls: true });
    await serve(receiverSnippets(endpoint, ['hmac'], '').published[0], key.secret);
    expect((await fetch(endpoint.url, { method: 'POST', body: '{}' })).status).toBe(400);
    await sender.endpoints.verify({ tenant, id: endpoint.id });

    await sender.sendMany(['é', 'ü'].map((name) => ({ tenant, type: 'order.paid', json: `{ "name": "${name}" }` })));
    await expect
      .poll(() =>
        logged()
          .map((event) => (event.data ?? event).name)
          .sort(),
      )
      .toEqual(['é', 'ü']);
  },
);

test.each(['published', 'own'])('the %s reader of a pull endpoint verifies and acknowledges', async (kind) => {
  const { call, server } = await startApi();
  const { endpoint, key } = (await call('POST /tenants/acme/endpoints', { pull: true })).body;
  const { token } = (await call('POST /tenants/acme/api-keys', { name: 'reader', scopes: ['events:pull'] })).body;
  await call('POST /tenants/acme/events', { type: 'order.paid', data: { total: 42 } });
  const url = `${server.url}/api/v1/tenants/acme/endpoints/${endpoint.id}/pull`;
  const { code } = receiverSnippets(endpoint, ['hmac'], url)[kind][0];

  const cwd = join(import.meta.dirname, '../../..');
  const env = { WEBHOOK_SECRET: key.secret, PULL_TOKEN: token };
  const reader = spawn(process.execPath, ['--input-type=module', '-e', code], { cwd, env });
  onTestFinished(() => reader.kill());
  let output = '';
  for (const stream of [reader.stdout, reader.stderr])
    stream.on('data', (text) => {
      output += text;
    });
  await expect.poll(() => output).toContain('total: 42');
  await expect.poll(async () => (await call('GET /tenants/acme/deliveries')).body.items[0].status).toBe('succeeded');
});
