import { captureRawBody, verifyWebhook } from '@hookseal/middleware/express';
import express from 'express';
import { listen } from './listen.js';
import { checkRoutes, ran, secret } from './routes.js';

const app = express();
app.post(
  '/handler',
  verifyWebhook({ secret }, ({ id }) => void ran.push(id)),
);
app.use(express.json({ verify: captureRawBody }));
app.post('/middleware', verifyWebhook({ secret }), (req, res) => {
  ran.push(req.webhook.id);
  res.sendStatus(200);
});
await checkRoutes(await listen(app));
