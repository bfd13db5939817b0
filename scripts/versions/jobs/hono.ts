import { verifyWebhook } from '@hookseal/middleware/hono';
import { Hono } from 'hono';
import { checkRoutes, ran, secret } from './routes.js';

const app = new Hono();
app.post(
  '/handler',
  verifyWebhook({ secret }, ({ id }) => void ran.push(id)),
);
app.post('/middleware', verifyWebhook({ secret }), async (c) => {
  ran.push(c.var.webhook.id);
  return c.json(await c.req.json());
});
await checkRoutes('http://127.0.0.1', app.fetch);
