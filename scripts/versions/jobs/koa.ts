import { verifyWebhook } from '@hookseal/middleware/koa';
import Koa from 'koa';
import { listen } from './listen.js';
import { checkRoutes, ran, secret } from './routes.js';

const app = new Koa();
const handler = verifyWebhook({ secret }, ({ id }) => void ran.push(id));
app.use((ctx, next) => (ctx.path === '/handler' ? handler(ctx, next) : next()));
app.use(verifyWebhook({ secret })).use((ctx) => {
  ran.push(ctx.state.webhook.id);
  ctx.status = 200;
});
await checkRoutes(await listen(app.callback()));
