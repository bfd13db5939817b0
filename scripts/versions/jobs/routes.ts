import assert from 'node:assert/strict';
import { signRequest } from '@hookseal/verifier/testing';

export const secret = `whsec_${btoa('a secret for the versions check.')}`;

/** A signed request, in the form that `createReceiver()` takes. */
export async function signedInput(id: string) {
  const { headers, body } = await signRequest({ secret, id });
  return { request: undefined, headers, readBody: async () => Buffer.from(body) };
}

/** The ids that the routes have run. */
export const ran: unknown[] = [];

/** Checks an app whose `/handler` and `/middleware` use the two forms of `verifyWebhook()`, and add to `ran`. */
export async function checkRoutes(origin: string, send: (request: Request) => Response | Promise<Response> = fetch) {
  for (const id of ['handler', 'middleware']) {
    const signed = await signRequest({ secret, id, body: { type: 'order.paid', data: 'é' } });
    const post = async (init: RequestInit) => (await send(new Request(`${origin}/${id}`, init))).status;
    assert.equal(await post({ ...signed, body: '{}' }), 401);
    assert.ok((await post(signed)) < 300, `/${id} refused a signed request.`);
  }
  assert.deepEqual(ran, ['handler', 'middleware']);
}
