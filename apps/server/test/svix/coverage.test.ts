import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { startApi } from '../api/running-api.js';
import { refusalOf, startSvix } from './client.js';

/** Every method and path in the source of a client. */
function callsOf(client) {
  const source = join(dirname(createRequire(import.meta.url).resolve(client)), '../src');
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^api(_internal)?\/.*\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(join(source, file), 'utf8').matchAll(/HttpMethod\.(\w+),\s*"([^"]+)"/g)])
    .map(([, method, path]) => `${method} ${path}`);
}

test("each route of Svix's clients is served, or refused by name with a status that is not retried", async () => {
  const { server, token, svix, call } = await startSvix();
  const calls = new Set(['svix', 'svix2'].flatMap(callsOf));
  expect(calls.size).toBeGreaterThan(130);
  const unanswered = [];
  for (const each of calls) {
    const [method, path] = each.split(' ');
    // No application has this name, so the walk changes nothing.
    const response = await fetch(server.url + path.replace(/\{\w+\}/g, 'x'), {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: method === 'GET' ? undefined : '{}',
    });
    const { code, detail } = JSON.parse((await response.text()) || '{}');
    const isServed =
      response.ok || [403, 422].includes(response.status) || (response.status === 404 && !/route/i.test(detail));
    const isRefused = response.status === 400 && code === 'not_supported';
    if (!isServed && !isRefused) unanswered.push(`${each}: ${response.status} ${detail}`);
  }
  expect(unanswered).toEqual([]);
  expect(await refusalOf(svix.connector.list())).toEqual({
    status: 400,
    code: 'not_supported',
    detail: "Hookseal does not support Svix's connectors.",
  });
  // What tells a missing route from a missing object above.
  for (const path of ['/app/x/nothing', '/nothing']) expect((await call(`GET ${path}`)).body.detail).toMatch(/route/i);
});

test("Svix's routes are absent unless they are turned on", async () => {
  const { call } = await startApi();
  expect((await call('POST /app', { name: 'Acme' })).status).toBe(404);
});
