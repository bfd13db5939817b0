import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { WebhookError } from '@hookseal/verifier';
import { DatabaseError } from '../drivers.js';
import { type Api, json, Refusal } from './api.js';
import type { Content } from './page-files.js';

const API = '/api/v1';
/**
 * Only loopback names are served, which refuses a name that an attacker's DNS points here. Any port is allowed, since
 * an SSH tunnel may change it.
 */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;
const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
    ...['base-uri', 'form-action', 'frame-ancestors'].map((name) => `${name} 'none'`),
    "require-trusted-types-for 'script'",
  ].join('; '),
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Serves the page's files, which hold no data, to anyone on this machine, and the API to the holder of the token. */
export function createListener(token: string, files: Map<string, Content>, api: Api): RequestListener {
  const expected = Buffer.from(`Bearer ${token}`);

  async function answer({ method, url = '', headers }: IncomingMessage): Promise<Content> {
    if (!LOOPBACK.test(headers.host ?? ''))
      throw new Refusal(403, 'This page is served only as 127.0.0.1 or localhost.');
    const [path = ''] = url.split('?');
    const file = files.get(path);
    if (file && (method === 'GET' || method === 'HEAD')) return file;
    if (!path.startsWith(`${API}/`)) throw new Refusal(404, 'There is no such page.');

    // The page uses no cookie, so another site cannot borrow a login. These two checks stop that site even if it has
    // learnt the token.
    const { origin = `http://${headers.host}`, 'sec-fetch-site': site = 'same-origin' } = headers;
    if (origin !== `http://${headers.host}` || site !== 'same-origin') {
      throw new Refusal(403, 'Requests from other sites are refused.');
    }
    const given = Buffer.from(headers.authorization ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      throw new Refusal(401, 'Open the link that hookseal inbox ui printed.');
    }
    return api(`${method} ${path.slice(API.length)}`, new URLSearchParams(url.slice(path.length)));
  }

  return (request, response) => {
    const send = (status: number, { type, body }: Content) =>
      response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
    answer(request).then(
      (content) => send(200, content),
      (error: Error) => {
        const { status, message } = refusalFor(error);
        send(status, json({ detail: message }));
      },
    );
  };
}

function refusalFor(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof DatabaseError) return new Refusal(503, `The database is not available. ${error.message}`);
  return new Refusal(error instanceof WebhookError ? 400 : 500, error.message);
}
