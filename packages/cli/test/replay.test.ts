import { gzipSync } from 'node:zlib';
import { verifyWebhook } from '@hookseal/middleware/express';
import { schemes } from '@hookseal/protocol';
import { generateKey, memoryInbox, signRequest } from '@hookseal/verifier/testing';
import express from 'express';
import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { freePort } from '../../../test-support/servers/ports.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { capture, file, hookseal, listeningWith, SECRET } from './terminal.js';

const LAST_YEAR = Date.now() - 365 * 86_400_000;
const PUBLIC = 'https://hooks.example.com';
const ADYEN_ITEM = { pspReference: '88', eventCode: 'AUTHORISATION', success: 'true', eventDate: '2030-01-31' };
/** Where the default event has nothing that an inbox would know it by. */
const EVENTS = {
  adyen: { body: { type: 'balancePlatform.transfer.created', timestamp: '2030-01-31T12:00:00Z' } },
  hubspot: { body: [{ eventId: 1, subscriptionType: 'contact.creation' }] },
  sendgrid: { body: [{ sg_event_id: 'a1', event: 'open' }] },
  supabase: { body: { metadata: { uuid: 'u1', name: 'send-email' } } },
  twilio: { body: { a: 1 }, headers: { 'i-twilio-idempotency-token': 't1' } },
  zendesk: { body: { type: 'zen:event-type:user.created', id: 'e1' } },
};
/** An inbox cannot tell these events from new ones, so they always run. */
const WITH_NO_IDENTITY = ['meta', 'nene2', 'woocommerce'];

async function startApp(options) {
  const [runs, requests] = [[], []];
  const middleware = verifyWebhook(
    { inbox: memoryInbox(), source: 'app', onProblem: () => {}, ...options },
    (webhook) => void runs.push(webhook),
  );
  const { url } = await listen(
    express().use((request, _, next) => {
      requests.push(request);
      next();
    }, middleware),
  );
  return { url, runs, requests };
}

/** A file that `listen` saved of a request which the provider signed last year. */
async function saved(name, options = {}) {
  const { url, next } = await listeningWith({}, '--scheme', name, '--save', tempDir(), '--json');
  const scheme = schemes[name];
  const { secret } = await generateKey(scheme);
  const signed = await signRequest({ scheme, secret, timestamp: LAST_YEAR, url: `${PUBLIC}/hooks?a=1`, ...options });
  await fetch(signed.url.replace(PUBLIC, url), {
    ...signed,
    body: signed.body || undefined,
    headers: { ...signed.headers, 'x-forwarded-proto': 'https' },
  });
  return JSON.parse(await next()).saved.file;
}

async function appFor(name, options) {
  const { secret, publicKey = secret } = await generateKey(schemes[name]);
  const app = await startApp({ scheme: schemes[name], secret: publicKey, ...options });
  const replay = (path, ...args) => hookseal(['replay', path, '--url', app.url, '--secret', secret, '--json', ...args]);
  return { ...app, replay, publicKey };
}

test.each(Object.keys(schemes))('a %s request replays as the same event, and with --new as another', async (name) => {
  const path = await saved(name, EVENTS[name]);
  const { replay, runs, requests } = await appFor(name);
  const sameEvent = !WITH_NO_IDENTITY.includes(name);
  expect(await replay(path)).toMatchObject({ code: 0, json: { scheme: name, sameEvent } });
  expect((await replay(path)).code).toBe(0);
  expect(runs.splice(0)).toHaveLength(sameEvent ? 1 : 2);
  expect([(await replay(path, '--new')).json, (await replay(path, '--new')).json]).toMatchObject(
    Array(2).fill({ ok: true, sameEvent: false }),
  );
  expect(runs).toHaveLength(2);
  expect(requests[0].url).toMatch(/^\/hooks\?a=1/);
});

test('the event that listen forwarded is a duplicate when it is replayed', async () => {
  const scheme = schemes.github;
  const app = await startApp({ scheme, secret: SECRET });
  const { url, next } = await listeningWith(
    undefined,
    '--scheme',
    'github',
    '--forward',
    app.url,
    '--save',
    tempDir(),
    '--json',
  );
  await fetch(
    url,
    await signRequest({ scheme, secret: SECRET, id: 'd1', type: 'issues', body: '{ "action": "opened" }\n' }),
  );
  const args = ['replay', JSON.parse(await next()).saved.file, '--url', app.url];
  expect((await hookseal(args)).out).toMatch(/Sent issues.opened d1 \(github\). The app answered 200.*--new/s);
  expect(app.runs).toHaveLength(1);
  await hookseal([...args, '--new']);
  expect(app.runs[1]).toMatchObject({ type: 'issues.opened', body: app.runs[0].body });
});

test.each([
  ['twilio', { form: { Body: 'a b' } }],
  ['twilio', { method: 'GET' }],
  ['twilio', { body: { a: 1 } }],
  ['square', {}],
  ['hubspot', EVENTS.hubspot],
])("%s signs the URL, so replay needs the app's public one: %j", async (name, event) => {
  const path = await saved(name, event);
  const { replay } = await appFor(name, { publicUrl: `${PUBLIC}/public` });
  expect(await replay(path)).toMatchObject({
    code: 1,
    json: { status: 401, notes: [expect.stringContaining('--public-url')] },
  });
  expect((await replay(path, '--public-url', `${PUBLIC}/public`)).code).toBe(0);
});

test.each([
  ['binary', Buffer.from([0, 255, 13, 10])],
  ['gzip', gzipSync('{"a":1}')],
])('a %s body is signed and sent byte for byte', async (_, body) => {
  const { replay, runs } = await appFor('standard');
  await replay(await saved('standard', { body, headers: { 'x-name': 'voil\xc3\xa0' } }), '--new');
  expect([Buffer.from(runs[0].body), runs[0].header('x-name')]).toEqual([body, 'voil\xc3\xa0']);
});

test.each([
  [
    'mailgun',
    '{"signature":{"token":"t","timestamp":"1","signature":"x"},"event-data":{"id":"e","n":12345678901234567891}}',
  ],
  [
    'adyen',
    `{"n":12345678901234567891,"notificationItems":[{"NotificationRequestItem":${JSON.stringify(ADYEN_ITEM)}}]}`,
  ],
  ['linear', '{"n":12345678901234567891,"webhookTimestamp":1}'],
])('%s has its proof written into the body, and long numbers keep their digits', async (name, body) => {
  const { replay, runs } = await appFor(name);
  expect((await replay(file(capture({ headers: {}, body })), '--scheme', name)).code).toBe(0);
  expect(Buffer.from(runs[0].body).toString()).toContain('"n":12345678901234567891');
});

test("a Svix request has its own headers signed, and loses the old key's id", async () => {
  const { headers, body } = await signRequest({ secret: SECRET, id: 'msg_1', timestamp: LAST_YEAR });
  const svix = Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name.replace('webhook-', 'svix-'), value]),
  );
  const { replay, requests } = await appFor('standard');
  const { json } = await replay(file(capture({ headers: svix, body }, 'Webhook-Key-Id: old')), '-H', 'X-Mine: 1');
  expect(json).toMatchObject({ ok: true, id: 'msg_1' });
  const sent = requests[0].headers;
  expect(sent).toMatchObject({
    'svix-signature': sent['webhook-signature'],
    'svix-timestamp': sent['webhook-timestamp'],
    'x-mine': '1',
  });
  expect(sent).not.toHaveProperty('webhook-key-id');
});

test.each([
  [
    'adyen',
    { body: { notificationItems: [{ NotificationRequestItem: ADYEN_ITEM }] } },
    ['--new'],
    '--new cannot rename this adyen event',
  ],
  [
    'meta',
    { body: { object: 'page', entry: [{ id: '1', time: 1, messaging: [{ timestamp: 1, message: { mid: 'm1' } }] }] } },
    ['--new'],
    '--new cannot rename this meta event',
  ],
  ['linear', { body: gzipSync('{}') }, [], 'The linear scheme keeps part of its proof in the body'],
  ['stripe', {}, ['--scheme', 'standard'], 'looks like --scheme stripe'],
  ['standard', {}, ['--scheme', 'PayPal'], "The paypal scheme is signed with the provider's own keys"],
])('what cannot be replayed is refused by name, and nothing is sent: %s', async (name, event, args, message) => {
  const { replay, requests } = await appFor(name);
  expect(await replay(await saved(name, event), ...args)).toMatchObject({
    code: 2,
    json: { error: { message: expect.stringContaining(message) } },
  });
  expect(requests).toEqual([]);
});

test.each(['discordEvents', 'sendgrid'])("%s's public key is refused by name", async (name) => {
  const { url, publicKey } = await appFor(name);
  const { code, err } = await hookseal(['replay', await saved(name), '--url', url, '--secret', publicKey]);
  expect([code, err]).toEqual([2, expect.stringContaining(`A public key cannot sign in the ${name} scheme`)]);
});

test("replay exits with 1 for the app's refusal, shown as text, and with 2 for no answer", async () => {
  const path = await saved('standard');
  const refusing = await listen((_, response) => response.writeHead(500).end('\x1b[2Jno'));
  expect(await hookseal(['replay', path, '--url', refusing.url])).toMatchObject({
    code: 1,
    out: expect.stringContaining('500.\n  \\u001b[2Jno'),
  });
  const codeOf = async (url) =>
    (await hookseal(['replay', path, '--url', url, '--timeout', '0.5', '--json'])).json.error.code;
  expect(await codeOf(`http://127.0.0.1:${await freePort()}`)).toBe('app_unreachable');
  expect(await codeOf((await listen(() => {})).url)).toBe('app_timeout');
});
