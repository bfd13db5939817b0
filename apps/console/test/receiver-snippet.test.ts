import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createSender } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { FRAMEWORKS, receiverSnippet } from '../src/catalog/receiver-snippet.js';

const FORMATS = [
  ['standard', 'hmac'],
  ['standard', 'ed25519'],
  ['fullstackhero', 'hmac'],
  ['nene2', 'hmac'],
  ['bitzorcas', 'hmac'],
  ['svix', 'hmac'],
];
const cases = FRAMEWORKS.flatMap(([framework]) => FORMATS.map((format) => [framework, ...format]));

/** Runs a snippet as it is, except that the test does the listening, on loopback. */
async function run(snippet) {
  const file = join(tempDir(), 'receiver.mjs');
  writeFileSync(file, snippet.replace(/^(.*)\.listen\(.*$/m, 'export const server = $1;'));
  const { server, POST } = await import(file);
  if (POST) return getRequestListener(POST, { overrideGlobalObjects: false });
  return typeof server === 'function' ? server : server.listeners('request')[0];
}

test.each(cases)('the %s snippet receives a %s (%s) delivery in mid-rotation', async (framework, scheme, algorithm) => {
  const sender = createSender({
    store: sqliteStore({ path: join(tempDir(), 'sender.db') }),
    masterKeys: [Buffer.alloc(32, 7).toString('base64')],
    egress: { allowLoopback: true },
  });
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(async () => {
    await sender.stop();
    log.mockRestore();
    vi.unstubAllEnvs();
  });
  await sender.start();
  let receive;
  const { url } = await listen((request, response) => receive(request, response));
  const { endpoint, key } = await sender.endpoints.create({
    tenant: 'acme',
    url: `${url}/it's/(v1):hooks*?a=1`,
    scheme,
    algorithm,
  });
  const next = await sender.keys.prepare({ tenant: 'acme', endpointId: endpoint.id });
  vi.stubEnv('WEBHOOK_SECRET', `${next.secret},${key.secret}`);
  receive = await run(receiverSnippet(endpoint, framework));

  await sender.send({ tenant: 'acme', type: 'order.paid', data: { total: 42 } });
  await expect.poll(() => JSON.stringify(log.mock.calls)).toContain('"total":42');
});
