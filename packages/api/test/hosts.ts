import { existsSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { webhookApi as expressApi } from '@hookseal/api/express';
import { webhookApi as nodeApi } from '@hookseal/api/node';
import { webhookApi as webApi } from '@hookseal/api/web';
import express5 from 'express';
import express4 from 'express4';
import { Hono } from 'hono';
import { listen } from '../../../test-support/listen.js';
import { announceSkip } from '../../../test-support/skipping.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { openSender } from '../../sender/test/support/harness.js';

export const BASE = '/settings/webhooks';
export const ADMIN_TOKEN = 'an-admin-token-for-tests';
export const ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };

export const hasConsole =
  Boolean(process.env.CI) || existsSync(new URL('../../../apps/console/dist/console', import.meta.url));
if (!hasConsole) announceSkip("the portal's tests", 'the console is not built. Run npm run build.');

export const newSender = () => openSender({ config: { sqlite: { path: join(tempDir(), 'sender.db') } } }).sender;

/** Unlike fetch(), this sends any Host and Sec-Fetch header, and adds none. */
export async function overHttp(listener) {
  const { port } = await listen(listener);
  return (method, path, headers = {}, body?) =>
    new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', port, method, path, headers: { host: 'app.acme.test', ...headers } };
      httpRequest(options, async (res) =>
        resolve({ status: res.statusCode, headers: res.headers, text: await text(res) }),
      )
        .on('error', reject)
        .end(body);
    });
}

export const EXPRESS = { 'Express 4': express4, 'Express 5': express5 };

const inExpress = (express) => (options, ask) =>
  overHttp(express().use(BASE, expressApi({ ...options, session: (req) => ask((name) => req.get(name)) })));

/** Each mounts the API at BASE. `ask` is the session hook, and gets a reader of the request's headers. */
export const HOSTS = {
  'Express 4': inExpress(express4),
  'Express 5': inExpress(express5),
  'node:http': (options, ask) =>
    overHttp(nodeApi({ ...options, basePath: BASE, session: (req) => ask((name) => req.headers[name]) })),
  Hono(options, ask) {
    const api = webApi({ ...options, basePath: `${BASE}/`, session: (_, c) => ask((name) => c.req.header(name)) });
    const app = new Hono().all(`${BASE}/*`, (c) => api(c.req.raw, c));
    return overHttp(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  },
  'a fetch handler'(options, ask) {
    const api = webApi({ ...options, basePath: BASE, session: (request) => ask((name) => request.headers.get(name)) });
    return async (method, path, headers = {}, body?) => {
      const response = await api(new Request(`http://app.acme.test${path}`, { method, headers, body }));
      return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
    };
  },
};

/** The host's cookie is the session itself, as JSON. */
const fromCookie = (header) => JSON.parse(header('cookie') ?? 'null');
export const signedInAs = (session) => ({ cookie: JSON.stringify(session), 'sec-fetch-site': 'same-origin' });

export async function mountIn(host, { ask = fromCookie, ...options } = {}) {
  const sender = newSender();
  const logged = [];
  const logger = { error: ({ err }) => logged.push(err) };
  const send = await host({ sender, logger, adminToken: ADMIN_TOKEN, ...options }, ask);
  async function call(line, headers?, body?) {
    const [method, path] = line.split(' ');
    const answer = await send(
      method,
      `${BASE}/api/v1${path}`,
      headers,
      typeof body === 'object' ? JSON.stringify(body) : body,
    );
    return { ...answer, body: JSON.parse(answer.text) };
  }
  return { sender, logged, send, call };
}
