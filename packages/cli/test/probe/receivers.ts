import { createHmac } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { probe } from '@hookseal/cli';
import { listen } from '../../../../test-support/listen.js';

const key = Buffer.from('a key that only these tests know');
export const secret = `whsec_${key.toString('base64')}`;

export const failures = (report) => report.checks.filter(({ result }) => result === 'fail').map(({ name }) => name);
export const checkNamed = (report, name) => report.checks.find((check) => check.name === name);

/** Probes a server that answers with the status that `decide` returns, or 500 if it throws. */
export async function probing(decide, options = {}) {
  const { url } = await listen(async (request, response) => {
    const body = await buffer(request);
    try {
      response.statusCode = decide(body, request.headers, request);
    } catch {
      response.statusCode = 500;
    }
    response.end();
  });
  return probe({ url, secret, ...options });
}

/** A Standard Webhooks receiver, correct but for the steps that are replaced. */
export function receiverWith({
  read = (body) => body,
  isFresh = (age) => Math.abs(age) <= 300,
  entries = (list) => list.split(' '),
  equal = (a, b) => a === b,
} = {}) {
  return (body, { 'webhook-id': id, 'webhook-timestamp': time, 'webhook-signature': list }) => {
    if (!id || !list || !/^\d+$/.test(time) || !isFresh(Date.now() / 1000 - time)) return 401;
    const expected = `v1,${createHmac('sha256', key).update(`${id}.${time}.`).update(read(body)).digest('base64')}`;
    return entries(list).some((entry) => equal(entry, expected)) ? 200 : 401;
  };
}
