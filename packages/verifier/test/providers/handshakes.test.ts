import { createHmac } from 'node:crypto';
import { discordEvents, discordInteractions, meta, slack, twitch, woocommerce, zoom } from '@hookseal/verifier/schemes';
import { expect, test } from 'vitest';
import { receiverOf } from './receiving.js';

const challenge = '<script>1</script>';
const echoed = {
  status: 200,
  body: challenge,
  headers: { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' },
};
const json = { 'content-type': 'application/json' };
const pending = { type: 'channel.follow', status: 'webhook_callback_verification_pending' };

test.each([
  ['slack', slack, { type: 'url_verification', challenge }, echoed],
  ['twitch', twitch, { subscription: pending, challenge }, echoed],
  ['discordInteractions', discordInteractions, { type: 1 }, { status: 200, body: '{"type":1}', headers: json }],
  ['discordEvents', discordEvents, { type: 0 }, { status: 204, body: '', headers: json }],
])("%s's check is answered only when it is signed, and runs no handler", async (_, scheme, body, answer) => {
  const { send, receive, handled } = await receiverOf(scheme);
  expect(await send({ body })).toMatchObject(answer);
  expect((await receive(await (await receiverOf(scheme)).sign({ body }))).status).toBe(401);
  expect(handled).toEqual([]);
});

test('Zoom gets the HMAC of its token under the key that matched, and a stranger gets none', async () => {
  const { secret, send, receive } = await receiverOf(zoom, (key) => ({ secret: ['older', key] }));
  const body = { event: 'endpoint.url_validation', payload: { plainToken: 'abc' } };
  const encryptedToken = createHmac('sha256', secret).update('abc').digest('hex');
  expect(JSON.parse((await send({ body })).body)).toEqual({ plainToken: 'abc', encryptedToken });
  expect((await receive({ body: JSON.stringify(body) })).status).toBe(401);
});

test.each([
  ['ssl_check=1&token=abc', slack],
  ['token=abc&ssl_check=1', slack],
  ['webhook_id=12', woocommerce],
])('the unsigned ping %s gets 200 and runs no handler', async (body, scheme) => {
  const { receive, handled } = await receiverOf(scheme);
  expect((await receive({ body })).status).toBe(200);
  expect((await receive({ body: `${body}&command=x` })).status).toBe(401);
  expect(handled).toEqual([]);
});

test.each([
  ['slack', slack, { body: { type: 'event_callback', challenge, event: { text: '&ssl_check=1&' } } }, 200],
  ['slack', slack, { form: { command: '/say', text: 'ssl_check=1' } }, 200],
  ['woocommerce', woocommerce, { body: { webhook_id: 12 } }, 200],
  ['discordEvents', discordEvents, { body: { type: 1, event: { type: 'ENTITLEMENT_CREATE' } } }, 204],
  [
    'twitch',
    twitch,
    { body: { event: {} }, headers: { 'Twitch-Eventsub-Message-Type': 'webhook_callback_verification' } },
    200,
  ],
  ['meta', meta, { url: 'https://example.com/?hub.mode=subscribe&hub.verify_token=t&hub.challenge=1' }, 200],
])('a %s event that resembles a check reaches the handler (%#)', async (_, scheme, request, status) => {
  const { send, handled } = await receiverOf(scheme, () => (scheme === meta ? { verifyToken: 't' } : {}));
  expect((await send(request)).status).toBe(status);
  expect(handled).toHaveLength(1);
});

const subscription = (token) => ({
  method: 'GET',
  url: `https://example.com/?${new URLSearchParams({ 'hub.mode': 'subscribe', 'hub.verify_token': token, 'hub.challenge': challenge })}`,
});

test("Meta's challenge is echoed only for the right token", async () => {
  const { receive, handled } = await receiverOf(meta, () => ({ verifyToken: 'a b&c\n' }));
  expect(await receive(subscription('a b&c'))).toMatchObject(echoed);
  for (const token of ['a b', '']) expect((await receive(subscription(token))).status).toBe(401);
  expect(handled).toEqual([]);
});

test("Meta's check without a verifyToken tells the operator what to set", async () => {
  const { receive, problems } = await receiverOf(meta);
  expect((await receive(subscription(''))).status).toBe(500);
  expect(problems[0].error.message).toContain('verifyToken');
});
