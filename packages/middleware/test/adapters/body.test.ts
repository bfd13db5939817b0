import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { forEachAdapter } from './suite.js';

const AWKWARD = '{ "b":"😀\\u001B",\r\n"a":1.0 }\r\n';
const CHUNKED = { 'transfer-encoding': 'chunked' };
const echo = (webhook) => ({ status: 200, body: Buffer.from(webhook.body).toString('hex') });
const hex = (body) => Buffer.from(body).toString('hex');

forEachAdapter(({ serve, testOf }) => {
  test.each([
    ['awkward JSON', AWKWARD],
    ['JSON behind a BOM', '\uFEFF{}'],
    ['broken JSON', '{"a":'],
    ['an empty body', ''],
    ['a body of many chunks', randomBytes(300_000)],
  ])('the exact bytes of %s are verified, whole or chunked', async (_, body) => {
    const { post } = await serve({ handler: echo });
    expect((await post({ body })).text).toBe(hex(body));
    expect((await post({ body, headers: CHUNKED })).text).toBe(hex(body));
  });

  test.each([undefined, 'application/octet-stream', 'multipart/form-data; boundary=x', 'nonsense'])(
    'a binary body of type %s verifies, with no payload',
    async (type) => {
      const body = Buffer.from([0, 0xff, 0xfe, 0x80]);
      const handler = vi.fn(echo);
      const { post } = await serve({ handler });
      expect((await post({ body, headers: { 'content-type': type } })).text).toBe(hex(body));
      expect(handler.mock.calls[0][0].payload).toBeUndefined();
    },
  );

  test('a body that a parser consumed is a 500 that reports the fix', async () => {
    const { post, problems } = await serve({ first: 'parser' });
    expect(await post({ body: AWKWARD })).toMatchObject({ status: 500, text: 'Internal Server Error' });
    expect(problems[0].reason).toBe('body_consumed');
    expect(problems[0].error.message).toMatch(/bytes are gone\. \w+/);
  });

  testOf('platform')('bytes that the platform read and kept are used, within the limit', async () => {
    const { post } = await serve({ first: 'platform', options: { maxBodyBytes: 100 }, handler: echo });
    expect((await post({ body: AWKWARD })).text).toBe(hex(AWKWARD));
    expect((await post({ body: Buffer.alloc(101) })).status).toBe(413);
  });

  test('the default limit is 5 MiB', async () => {
    const { post } = await serve();
    expect((await post({ body: Buffer.alloc(5 * 2 ** 20) })).status).toBe(200);
    expect((await post({ body: Buffer.alloc(5 * 2 ** 20 + 1) })).status).toBe(413);
  });

  testOf('streaming')('a body past the limit, declared or streamed, is refused before it ends', async () => {
    const { open } = await serve({ options: { maxBodyBytes: 100 } });
    for (const [headers, size] of [
      [{ 'content-length': 1000 }, 1],
      [CHUNKED, 101],
    ]) {
      const upload = open({ headers });
      upload.write(Buffer.alloc(size));
      expect((await once(upload, 'response'))[0].statusCode).toBe(413);
      upload.destroy();
    }
  });

  testOf('streaming')('an upload that is cut short ends the request', async () => {
    const { open, reasons } = await serve();
    const upload = open({ headers: { expect: '100-continue' } });
    await once(upload, 'continue');
    upload.write('{', () => upload.destroy());
    await expect.poll(reasons).toEqual(['body_incomplete']);
  });
});
