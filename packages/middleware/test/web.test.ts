import { verifyWebhook } from '@hookseal/middleware/web';
import { expect, test } from 'vitest';
import { otherSecret, secret, signed } from '../../verifier/test/receiver/receiving.js';

const request = async () => new Request('http://localhost/hooks', { method: 'POST', ...(await signed()) });
const accept = () => {};

test('the handler gets the bytes and the payload of a request that is already read', async () => {
  const route = verifyWebhook({ secret }, ({ body, payload }, context) =>
    Response.json([context.request.bodyUsed, new TextDecoder().decode(body), payload]),
  );
  expect(await (await route(await request())).json()).toEqual([true, '{"type":"order.paid"}', { type: 'order.paid' }]);
});

test("each request resolves its secret from its own Worker's env", async () => {
  const route = verifyWebhook({ resolve: (_request, env) => ({ secret: env.SECRET }), onProblem() {} }, accept);
  const answers = await Promise.all([secret, otherSecret].map(async (SECRET) => route(await request(), { SECRET })));
  expect(answers.map(({ status }) => status)).toEqual([200, 401]);
});

test("SvelteKit's event stands for its request, and reaches resolve", async () => {
  const POST = verifyWebhook({ resolve: (_request, { params }) => params.tenant === 'a' && { secret } }, accept);
  expect((await POST({ request: await request(), params: { tenant: 'a' } })).status).toBe(200);
});

test('a route can be built before its secret is set', async () => {
  const env = {};
  const POST = verifyWebhook({ secret: () => env.SECRET }, accept);
  env.SECRET = secret;
  expect((await POST(await request(), { params: Promise.resolve({}) })).status).toBe(200);
});
