import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { resultOf, verifyingVectors } from '../../../test-support/vectors.js';
import { serving } from './serving.js';

test.each(verifyingVectors())('$name', async ({ options, headers, body, result }) => {
  let verified;
  const handler = (webhook) => {
    verified = webhook;
  };
  const { url, problems } = await serving({ options: { ...options, secret: undefined }, handler });
  // As a flat list of UTF-8 bytes, so that repeated and non-ASCII headers travel as the vector gives them.
  const raw = ['host', 'localhost', ...headers.flat().map((text) => Buffer.from(text).toString('latin1'))];
  const [response] = await once(request(url, { method: 'POST', headers: raw }).end(body), 'response');
  expect(response.statusCode).toBe(result.valid ? 200 : 401);
  expect(await resultOf(verified ? Promise.resolve(verified) : Promise.reject(problems[0].error))).toEqual(result);
});
