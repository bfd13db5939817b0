import { verifyWebhook } from '@hookseal/middleware/fastify';
import Fastify from 'fastify';
import { checkRoutes, ran, secret } from './routes.js';

const app = Fastify({ forceCloseConnections: true });
app.post(
  '/handler',
  verifyWebhook({ secret }, ({ id }) => void ran.push(id)),
);
app.post('/middleware', verifyWebhook({ secret }), async (request) => ({ count: ran.push(request.webhook.id) }));
await checkRoutes(await app.listen({ host: '127.0.0.1', port: 0 }));
await app.close();
