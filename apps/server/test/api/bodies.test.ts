import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BodyBudget } from '../../../../packages/api/src/body/budget.js';
import { bodyParser } from '../../../../packages/api/src/body/json-body.js';
import { discardBody, readNodeBody } from '../../../../packages/api/src/body/node-body.js';
import { readWebBody } from '../../../../packages/api/src/body/web-body.js';
import { listen } from '../../../../test-support/listen.js';
import { startApi } from './running-api.js';

const [LIMIT, MIB] = [4096, 1024 * 1024];
const outcomeOf = (reading) => reading.then((bytes) => String(Buffer.from(bytes))).catch(({ status }) => status);

/** Each gives the text that was read, or the status of the refusal. With `limitMs`, the upload never ends. */
const readers = {
  async node(chunks, headers = {}, limitMs?) {
    let outcome;
    const { url } = await listen(async (req, res) => {
      outcome = await outcomeOf(readNodeBody(req, LIMIT, limitMs));
      res.end();
    });
    const sending = request(url, { method: 'POST', headers });
    for (const chunk of chunks) sending.write(chunk);
    if (!limitMs) sending.end();
    await once(sending, 'response');
    sending.destroy();
    return outcome;
  },
  fetch(chunks, headers = {}, limitMs?) {
    const body = new ReadableStream({
      start(controller) {
        for (const chunk of chunks) controller.enqueue(Buffer.from(chunk));
        if (!limitMs) controller.close();
      },
    });
    return outcomeOf(
      readWebBody(new Request('http://127.0.0.1/', { method: 'POST', headers, body, duplex: 'half' }), LIMIT, limitMs),
    );
  },
};

describe.each(Object.entries(readers))('the reader of %s bodies', (_name, read) => {
  test('joins chunks up to the limit, and refuses more before the upload ends', async () => {
    const text = 'abcd'.repeat(LIMIT / 4);
    expect(await read([...text])).toBe(text);
    expect(await read(['ab', 'c', 'de'], { 'content-length': '5' })).toBe('abcde');
    expect(await read([text, 'x'], {}, 20_000)).toBe(413);
    expect(await read(['x'], { 'content-length': `${LIMIT + 1}` }, 20_000)).toBe(413);
  });

  test('gives up on a slow upload', async () => expect(await read(['{'], {}, 20)).toBe(408));

  test.each(Object.entries({ GZIP: gzipSync, deflate: deflateSync, br: brotliCompressSync }))(
    'undoes %s within the limit',
    async (encoding, encode) => {
      const headers = { 'content-encoding': encoding };
      expect(await read([encode('hello')], headers)).toBe('hello');
      expect(await read([encode(Buffer.alloc(LIMIT + 1))], headers)).toBe(413);
      expect(await read([encode('hello').subarray(0, 4)], headers)).toBe(400);
    },
  );

  test('refuses an unknown encoding', async () => expect(await read(['x'], { 'content-encoding': 'rot13' })).toBe(400));
});

test('a client that is refused early gets its answer, and is then cut off unless it finishes', async () => {
  const { port } = await listen((req, res) => {
    res.writeHead(413).end();
    discardBody(req, 20);
  });
  const socket = connect(port, '127.0.0.1');
  socket.write('POST / HTTP/1.1\r\nhost: a\r\ncontent-length: 1000\r\n\r\nx');
  expect(String(await once(socket, 'data'))).toContain('413');
  await once(socket, 'close');
});

test('a body is accepted exactly if JSON.parse takes it, and its members are found', () => {
  const parse = bodyParser({ bodyLimits: { leavesPayloads: true } });
  const value = fc.oneof(
    fc.json({ maxDepth: 3 }),
    fc.constant('{ "a" : [ -0.5e+10 , 10, true, null ], "\\u00e9\\n" : { } }'),
  );
  const event = fc.tuple(value, value).map(([data, other]) => `{"data":${data} , "other":${other}}`);
  const stray = fc.constantFrom('', ...'"\\{}[],: \t\n\f\0\u00a001.-+eEu/x');
  fc.assert(
    fc.property(event, fc.nat(), stray, fc.nat(1), (whole, place, inserted, removed) => {
      const at = place % whole.length;
      const bytes = Buffer.from(whole.slice(0, at) + inserted + whole.slice(at + removed));
      let expected;
      try {
        expected = JSON.parse(String(bytes));
      } catch {
        return void expect(() => parse(bytes)).toThrow(/not valid JSON/);
      }
      const members = [...parse(bytes).sources].map(([name, text]) => [name, JSON.parse(text)]);
      expect(Object.fromEntries(members)).toEqual(expected);
    }),
    { numRuns: 2000 },
  );
});

test('room is shared: an uploader and a tenant each leave some, and those who wait get what is given back', async () => {
  const budget = new BodyBudget(128, 200);
  const releases = [];
  const take = (tenant, uploader, onClose = () => {}) =>
    budget.take({ tenant, uploader }, 8, onClose).then(
      (release) => releases.push(release) && 'in',
      ({ status }) => status,
    );
  const admitted = async (...holder) =>
    (await Promise.all(Array.from({ length: 16 }, () => take(...holder, (hangUp) => hangUp())))).filter(
      (is) => is === 'in',
    );
  expect(await admitted('acme', 'slow')).toHaveLength(6);
  expect(await admitted('acme', 'other')).toHaveLength(2);
  expect(await admitted('globex', 'third')).toHaveLength(3);

  expect(await take('acme', 'slow')).toBe(503);
  // A client that hangs up while it waits is no overload of ours.
  expect(await take('acme', 'slow', (hangUp) => hangUp())).toBe(400);
  const waiting = take('acme', 'slow');
  for (const release of releases.splice(0)) release(0);
  expect(await waiting).toBe('in');
  expect(await admitted('acme', 'slow')).toHaveLength(5);
});

test("stalled uploads keep out neither small bodies nor another tenant's large ones, and free their room", async () => {
  const { server, keyFor } = await startApi();
  const [slow, other] = [await keyFor('acme', ['events:write']), await keyFor('globex', ['events:write'])];
  const headers = { authorization: `Bearer ${slow.token}`, 'content-length': 8 * MIB, expect: '100-continue' };
  const stalled = Array.from({ length: 20 }, () =>
    request(`${server.url}/api/v1/tenants/acme/events/batch`, { method: 'POST', headers }).on('error', () => {}),
  );
  const hangUp = () => stalled.map((upload) => upload.destroy());
  onTestFinished(() => void hangUp());
  await Promise.all(stalled.map((upload) => once(upload, 'continue')));

  const large = { events: [{ type: 'a.b', data: 'x'.repeat(MIB / 2) }] };
  expect((await slow.call('POST /tenants/acme/events', { type: 'a.b', data: 1 })).status).toBe(202);
  expect((await other.call('POST /tenants/globex/events/batch', large)).status).toBe(202);
  const behind = slow.call('POST /tenants/acme/events/batch', large);
  hangUp();
  expect((await behind).status).toBe(202);
});
