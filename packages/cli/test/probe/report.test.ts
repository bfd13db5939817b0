import { formatReport, probe, toJUnit } from '@hookseal/cli';
import { expect, test } from 'vitest';
import { listen } from '../../../../test-support/listen.js';
import { failures, secret } from './receivers.js';

test('a receiver that hangs up is one failure', async () => {
  const { url } = await listen((request) => request.socket.destroy());
  const report = await probe({ url, secret });
  expect(failures(report)).toEqual(['valid request']);
  expect(report.checks[0].fix).toContain('could not be reached');
});

test('a receiver that never answers costs one timeout', async () => {
  const { url } = await listen(() => {});
  const report = await probe({ url, secret, timeoutSeconds: 0.05 });
  expect(failures(report)).toEqual(['valid request']);
  expect(report.checks[0].got).toBe('no answer in 0.05 s');
});

test('the probe stops when the receiver does', async () => {
  let requests = 0;
  const { url } = await listen((request, response) => (requests++ ? request.socket.destroy() : response.end()));
  const report = await probe({ url, secret });
  expect(requests).toBe(4);
  expect(report.checks.at(-1)).toMatchObject({ result: 'skip', got: 'the receiver stopped answering' });
});

test('a redirect fails and is not followed', async () => {
  const paths = [];
  const { url } = await listen((request, response) => {
    paths.push(request.url);
    response.writeHead(307, { location: '/elsewhere' }).end();
  });
  expect((await probe({ url, secret })).checks[0].fix).toContain('redirects');
  expect(paths).toEqual(['/']);
});

test.each([10, 100_000])('a response of %i words that never ends is cut short', async (words) => {
  const { url } = await listen((_, response) => response.writeHead(400).write('no '.repeat(words)));
  expect((await probe({ url, secret })).checks[0].got).toMatch(/^400 no .{1,80}$/);
});

test('credentials and signatures that a receiver echoes stay out of the report', async () => {
  const { port } = await listen(({ url, headers }, response) => {
    response.writeHead(401).end(`bad_signature_header ${url} hunter2 ${headers['stripe-signature']} ${headers.token}`);
  });
  const url = `http://user:swordfish@127.0.0.1:${port}/in?key=sesame`;
  const report = await probe({ url, secret: 'hunter2', scheme: 'stripe', headers: { token: 'letmein' } });
  expect(report.url).toBe(`http://127.0.0.1:${port}/in`);
  expect(report.checks[0].got).toMatch(
    /^401 bad_signature_header \/in\?\[hidden] \[hidden] t=\d+,\[hidden] \[hidden]$/,
  );
});

test("a receiver's text stays text in the table and the XML", async () => {
  const { url } = await listen((_, response) => response.writeHead(400).end('\u001b[2J\0\n<b a="1">&\u202e\uffff'));
  const report = await probe({ url, secret });
  expect(formatReport(report)).toMatch(/^FAIL +valid request +2xx +400 \\u001b\[2J\\u0000 <b a="1">&\\u202e\\uffff$/m);
  expect(formatReport(report)).toContain(`valid request:\n  ${report.checks[0].fix}`);
  expect(toJUnit(report)).toContain(
    '<failure message="Expected 2xx, got 400 \\u001b[2J\\u0000 &#60;b a=&#34;1&#34;&#62;&#38;\\u202e\\uffff">',
  );
  expect(toJUnit(report)).toContain(`failures="1" errors="0" skipped="${report.checks.length - 1}"`);
});

test.each([
  [{ url: 'not a url' }, 'invalid_option', 'url'],
  [{ scheme: 'strype' }, 'invalid_option', 'stripe'],
  [{ body: {} }, 'invalid_option', 'body'],
  [{ headers: { a: 'b\nc' } }, 'invalid_option', 'headers'],
  [{ publicUrl: '/hooks' }, 'invalid_option', 'publicUrl'],
  [{ timeoutSeconds: 0 }, 'invalid_option', 'timeoutSeconds'],
  [{ tolerance: 5 }, 'invalid_option', 'toleranceSeconds'],
  [{ secret: '' }, 'invalid_secret', 'secret is empty'],
])('%j is refused before anything is sent', async (options, code, text) => {
  let requests = 0;
  const { url } = await listen((_, response) => response.end(String(requests++)));
  const message = expect.stringContaining(text);
  await expect(probe({ url, secret, ...options })).rejects.toMatchObject({ code, message });
  expect(requests).toBe(0);
});

test('the function reads a scheme name as the command does', async () => {
  const { url } = await listen((_, response) => response.writeHead(401).end());
  expect((await probe({ url, secret, scheme: 'Lemon-Squeezy' })).scheme).toBe('lemonsqueezy');
  await expect(probe({ url, secret, scheme: 'strpe' })).rejects.toThrow('Did you mean stripe?');
});
