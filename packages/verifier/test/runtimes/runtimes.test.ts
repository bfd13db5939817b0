import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { fetchingVectors, resultOf, verifyingVectors } from '../../../../test-support/vectors.js';
import { otherSecret, secret, signed } from '../receiver/receiving.js';
import { launch, runtimeNames } from './launch.js';

describe.each(runtimeNames)('the built packages on %s', (name) => {
  let url;
  beforeAll(async () => {
    const runtime = await launch(name, { SECRET: secret });
    url = runtime.url;
    return runtime.stop;
  });

  async function verify({ scheme, options, nowMs, url: signedUrl, method, headers, body, responses }) {
    const request = { nowMs, url: signedUrl, method, headers, responses };
    const sent = JSON.stringify({ scheme: scheme.name ?? scheme, options, ...request, body: body.toString('base64') });
    const answer = await (await fetch(`${url}/verify`, { method: 'POST', body: sent })).json();
    if (answer.code) throw answer;
    return { ...answer, timestamp: answer.timestamp && new Date(answer.timestamp) };
  }

  test('every verify vector has its result', async () => {
    for (const vector of [...verifyingVectors(), ...fetchingVectors()]) {
      expect.soft(await resultOf(verify(vector)), vector.name).toEqual(vector.result);
    }
  });

  test('the Web adapter serves a request, with its secret from env', async () => {
    const post = async (event, wrap = (body) => body) => {
      const { headers, body } = await signed(event);
      return fetch(`${url}/hooks`, { method: 'POST', headers, body: wrap(body), duplex: 'half' });
    };
    const streamed = (body) => new Blob([body]).stream();
    for (const wrap of [undefined, streamed]) {
      const answer = await post({ body: '{ "a": "😀" }' }, wrap);
      expect([answer.status, await answer.json()]).toEqual([201, { a: '😀' }]);
    }
    expect((await post({ key: otherSecret })).status).toBe(401);
    expect((await post({ body: Buffer.alloc(1001) }, streamed)).status).toBe(413);
  });

  test('the Web adapter inflates a body, within its limit', async () => {
    const post = async (text) => {
      const { headers, body } = await signed({ body: text });
      return fetch(`${url}/hooks`, {
        method: 'POST',
        headers: { ...headers, 'content-encoding': 'gzip' },
        body: gzipSync(body),
      });
    };
    expect(await (await post('{ "a": "😀" }')).json()).toEqual({ a: '😀' });
    expect((await post('x'.repeat(1001))).status).toBe(413);
  });

  if (name !== 'workerd') return;

  test('the Hono and Lambda adapters load with nothing of Node present', async () => {
    expect(await (await fetch(url)).json()).toEqual({ hasNode: false, adapters: ['function', 'function'] });
  });
});
