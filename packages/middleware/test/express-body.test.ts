import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { captureRawBody } from '@hookseal/middleware/express';
import express from 'express';
import { expect, test } from 'vitest';
import { signed } from '../../verifier/test/receiver/receiving.js';
import { serving } from './serving.js';

const AWKWARD = '{ "b":"😀\\u001B",\r\n"a":1.0 }\r\n';
const echo = (req, res) => res.send(Buffer.from(req.webhook.body));
const platform = (keep) => async (req, _res, next) => {
  req.rawBody = keep(await buffer(req));
  next();
};

test.each([
  ['no parser', []],
  ['express.json() with captureRawBody', [express.json({ verify: captureRawBody })]],
  ['express.raw()', [express.raw({ type: '*/*' })]],
  ['express.text()', [express.text({ type: '*/*' })]],
  ['a parser that skips the content type', [express.urlencoded()]],
  ['a platform that leaves rawBody', [platform((bytes) => bytes)]],
  ['a platform that leaves rawBody as text', [platform(String)]],
  ['a middleware that pauses the stream', [(req, _res, next) => next(void req.pause())]],
])('the exact bytes are verified after %s', async (_, before) => {
  const { post } = await serving({ before, after: [express.json(), echo] });
  expect(await (await post({ body: AWKWARD })).text()).toBe(AWKWARD);
  expect((await post({ body: '' })).status).toBe(200);
});

test.each([
  ['express.json()', express.json(), AWKWARD],
  ['a text parser that drops a BOM', express.text({ type: '*/*' }), '\uFEFF{}'],
  ['a text parser that replaces bytes', express.text({ type: '*/*' }), Buffer.from([0xf0, 0x9f, 0x98, 0x41])],
  ['a platform that keeps nothing', platform(() => undefined), AWKWARD],
])('a body consumed by %s is a 500 that reports the fix', async (_, parser, body) => {
  const { post, problems } = await serving({ before: [parser], after: [echo] });
  const response = await post({ body });
  expect([response.status, await response.text()]).toEqual([500, 'Internal Server Error']);
  expect(problems[0].reason).toBe('body_consumed');
  expect(problems[0].error.message).toMatch(/before express\.json\(\).*captureRawBody/);
});

test.each([undefined, 'application/octet-stream', 'multipart/form-data; boundary=x'])(
  'a binary body of type %s verifies, with no payload',
  async (type) => {
    const body = Buffer.from([0, 0xff, 0xfe, 0x80]);
    let seen;
    const { post } = await serving({ before: [express.json()], handler: (webhook) => (seen = webhook) });
    expect((await post({ body, headers: { 'content-type': type } })).status).toBe(200);
    expect([Buffer.from(seen.body), seen.payload]).toEqual([body, undefined]);
  },
);

test('the default limit is 5 MiB', async () => {
  const { post } = await serving({ handler() {} });
  expect((await post({ body: Buffer.alloc(5 * 2 ** 20) })).status).toBe(200);
  expect((await post({ body: Buffer.alloc(5 * 2 ** 20 + 1) })).status).toBe(413);
});

test('the limit holds for bytes that a parser captured', async () => {
  const before = [express.json({ verify: captureRawBody })];
  const { post } = await serving({ before, options: { maxBodyBytes: 4 }, handler() {} });
  expect((await post()).status).toBe(413);
});

test.each([
  ['declared', { 'content-length': 1000 }, 1],
  ['streamed', {}, 101],
])('a body %s past the limit is refused before it ends', async (_, headers, size) => {
  const { url } = await serving({ options: { maxBodyBytes: 100 }, handler() {} });
  const upload = request(url, { method: 'POST', headers }).on('error', () => {});
  upload.write(Buffer.alloc(size));
  expect((await once(upload, 'response'))[0].statusCode).toBe(413);
  upload.destroy();
});

test('an upload that is cut short ends the request', async () => {
  let upload;
  const hangUp = (_req, _res, next) => next(void upload.destroy());
  const { url, reasons } = await serving({ before: [hangUp], handler() {} });
  upload = request(url, { method: 'POST' }).on('error', () => {});
  upload.write('{');
  await expect.poll(reasons).toEqual(['body_incomplete']);
});

test('a repeated header is refused as one', async () => {
  const { url, reasons } = await serving({ handler() {} });
  const { headers, body } = await signed();
  const repeated = { ...headers, 'webhook-signature': Array(2).fill(headers['webhook-signature']) };
  const [response] = await once(request(url, { method: 'POST', headers: repeated }).end(body), 'response');
  expect([response.statusCode, reasons()[0]]).toEqual([401, expect.stringMatching(/repeated|duplicate/)]);
});
