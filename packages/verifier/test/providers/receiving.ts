import { createReceiver } from '@hookseal/verifier';
import { endsOf } from './fixtures.js';

/** A receiver for a scheme, which records the webhooks that reach its handler. */
export async function receiverOf(scheme, options = () => ({})) {
  const { secret, publicKey, sign } = await endsOf(scheme);
  const [handled, problems] = [[], []];
  const onProblem = (problem) => problems.push(problem);
  const receiver = createReceiver({ scheme, secret: publicKey, onProblem, ...options(publicKey) });
  const receive = ({ body = '', headers = {}, method = 'POST', url = 'https://example.com/hooks' }) =>
    receiver.receive({ request: undefined, headers, method, url, readBody: () => Buffer.from(body) }, (webhook) => {
      handled.push(webhook);
    });
  return { secret, sign, receive, send: async (request) => receive(await sign(request)), handled, problems };
}
