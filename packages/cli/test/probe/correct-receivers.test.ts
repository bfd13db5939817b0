import { createHash } from 'node:crypto';
import { probe } from '@hookseal/cli';
import { verifyWebhook } from '@hookseal/middleware/node';
import { hmacScheme, isChecked, schemes } from '@hookseal/protocol';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import { generateKey } from '@hookseal/verifier/testing';
import Database from 'better-sqlite3';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { listen } from '../../../../test-support/listen.js';
import { checkNamed, failures, probing, secret } from './receivers.js';

const custom = hmacScheme({
  name: 'custom',
  content: '{id}:{timestamp}:{body}',
  signature: { header: 'X-Signature', separator: ' ', encoding: 'hex' },
  timestamp: { header: 'X-Time', unit: 'rfc3339' },
  id: { header: 'X-Id' },
});
const byHash = (webhook) => createHash('sha256').update(webhook.body).digest('hex');

async function ours(scheme, { withInbox = true, algorithm, ...options } = {}) {
  const { secret, publicKey = secret } = await generateKey(scheme, algorithm);
  const db = new Database(':memory:');
  onTestFinished(() => db.close());
  const inbox = { inbox: sqliteInbox(db), source: 'probe', ...(scheme.identity === 'none' && { dedupeKey: byHash }) };
  const handled = [];
  const all = { scheme, secret: publicKey, onProblem() {}, ...(withInbox && inbox), ...options };
  const { url } = await listen(verifyWebhook(all, (webhook) => void handled.push(webhook)));
  return { handled, run: (given) => probe({ url: `${url}/hooks?tenant=7`, secret, scheme, ...given }) };
}

const accepted = (report) => report.checks.filter((check) => check.expected === '2xx' && check.result === 'pass');

test.each(Object.values(schemes).filter(isChecked))('$name is refused by name, and nothing is sent', async (scheme) => {
  const { run, handled } = await ours(scheme);
  await expect(run({ scheme: scheme.name })).rejects.toThrow(`The ${scheme.name} scheme cannot be probed`);
  expect(handled).toEqual([]);
});

describe.each([...Object.values(schemes).filter((scheme) => !isChecked(scheme)), custom])(
  'our $name receiver',
  (scheme) => {
    test('passes without an inbox', async () => {
      const { run, handled } = await ours(scheme, { withInbox: false });
      const report = await run();
      expect(failures(report)).toEqual([]);
      expect(handled).toHaveLength(accepted(report).length + 1);
    });

    test.each([undefined, '\uFEFF{ "type": "order.paid", "id": "evt_1" }\r\n'])(
      'passes with an inbox, which finds every valid event new in two runs, for the body %j',
      async (body) => {
        const { run, handled } = await ours(scheme);
        const reports = [await run({ body }), await run({ body })];
        expect(reports.flatMap(failures)).toEqual([]);
        expect(handled).toHaveLength(reports.flatMap(accepted).length);
      },
    );
  },
);

test("Linear's events are each new, though they are signed in one millisecond", async () => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  const { run, handled } = await ours(schemes.linear);
  const report = await run({ body: '{"type":"Issue","action":"create"}' });
  expect([failures(report), handled.length]).toEqual([[], accepted(report).length]);
});

test('every check but the URL applies to the default scheme, with a key pair too', async () => {
  const report = await (await ours(schemes.standard, { algorithm: 'ed25519' })).run({ scheme: ' Standard ' });
  expect(report.checks.filter(({ result }) => result !== 'pass')).toEqual([
    { name: 'altered URL', result: 'skip', expected: '4xx', got: 'the scheme does not sign the URL' },
  ]);
});

test('a given body keeps its meaning, its long numbers and the shape of its id', async () => {
  const schema = z.strictObject({ id: z.uuid(), note: z.literal('a "b", {c}: é\\'), total: z.string() });
  const { run, handled } = await ours(schemes.stripe, { schema });
  const body = `{"id":"${crypto.randomUUID()}","note":"a \\"b\\", {c}: é\\\\","total":12345678901234567891}`;
  expect((await run({ body })).ok).toBe(true);
  for (const webhook of handled) expect(Buffer.from(webhook.body).toString()).toContain('12345678901234567891');
});

test.each([
  ['slack', 'command=%2Fdeploy&text=to+prod&trigger_id=1.2.abc'],
  ['slack', `payload=${encodeURIComponent('{"type":"block_actions","trigger_id":"1.2.abc"}')}`],
  ['twilio', 'MessageSid=SM1&Body=hello+there'],
  ['standard', Uint8Array.of(0xff, 0, 0xfe)],
])('%s passes with a body that is not JSON', async (name, body) => {
  const { run, handled } = await ours(schemes[name]);
  const report = await run({ body });
  expect(failures(report)).toEqual([]);
  expect(handled).toHaveLength(accepted(report).length);
});

test.each(['https://hooks.example.com', 'https://hooks.example.com:443/in'])('signs for %s', async (publicUrl) => {
  const { run } = await ours(schemes.square, { publicUrl });
  expect([(await run({ publicUrl })).ok, (await run()).ok]).toEqual([true, false]);
});

test('a given type header reaches the handler, and a given window is used', async () => {
  const github = await ours(schemes.github);
  await github.run({ headers: { 'X-GitHub-Event': 'push' } });
  expect(new Set(github.handled.map(({ type }) => type))).toEqual(new Set(['push']));
  const narrow = await ours(schemes.standard, { toleranceSeconds: 60 });
  expect((await narrow.run({ toleranceSeconds: 60 })).ok).toBe(true);
});

test('the stale time lies beyond the retries that an inbox lets in, unless a window is given', async () => {
  const { run } = await ours(schemes.zoom);
  expect([failures(await run()), failures(await run({ toleranceSeconds: 300 }))]).toEqual([[], ['stale time']]);
});

const refusingOnThrow = (verify) => (body, headers) => {
  try {
    verify(body, headers);
    return 204;
  } catch {
    return 400;
  }
};

test('a receiver on standardwebhooks passes', async () => {
  const report = await probing(refusingOnThrow((body, headers) => new Webhook(secret).verify(body, headers)));
  expect(failures(report)).toEqual([]);
});

test("a receiver on Stripe's SDK fails only the future check, which the SDK lacks", async () => {
  const verify = (body, headers) => Stripe.webhooks.constructEvent(body, headers['stripe-signature'], secret);
  const report = await probing(refusingOnThrow(verify), { scheme: 'stripe' });
  expect(failures(report)).toEqual(['future time']);
  expect(checkNamed(report, 'beside unknown versions').result).toBe('pass');
});

test('a receiver behind a firewall that requires an Accept header passes', async () => {
  const verify = refusingOnThrow((body, headers) => new Webhook(secret).verify(body, headers));
  const report = await probing((body, headers) => (headers.accept === '*/*' ? verify(body, headers) : 403));
  expect(failures(report)).toEqual([]);
});
