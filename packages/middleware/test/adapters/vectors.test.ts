import { expect, test } from 'vitest';
import { resultOf, verifyingVectors } from '../../../../test-support/vectors.js';
import { forEachAdapter } from './suite.js';

const vectors = verifyingVectors();

forEachAdapter(({ adapter, serve }) => {
  test('every verify vector has its result', async () => {
    for (const { name, options, headers, body, result } of vectors) {
      let verified;
      const handler = (webhook) => {
        verified = webhook;
      };
      const { send, problems } = await serve({ options: { ...options, secret: undefined }, handler });
      // As a flat list of UTF-8 bytes, so that repeated and non-ASCII headers travel as the vector gives them.
      const raw = ['host', 'localhost', ...headers.flat().map((text) => Buffer.from(text).toString('latin1'))];
      const { status } = await send({ headers: raw, body });
      const actual = await resultOf(verified ? Promise.resolve(verified) : Promise.reject(problems[0].error));
      const anyCode = adapter.skips?.repeats && result.code === 'repeated_header' && { code: expect.any(String) };
      expect.soft({ status, ...actual }, name).toEqual({ status: result.valid ? 200 : 401, ...result, ...anyCode });
    }
  }, 120_000);
});
