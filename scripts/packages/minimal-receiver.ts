// The Worker whose bundled size docs/install.md states.
import { verifyWebhook } from '@hookseal/middleware/web';

export default {
  fetch: verifyWebhook({ resolve: (_request, env: { SECRET: string }) => ({ secret: env.SECRET }) }, (webhook) =>
    console.log(webhook.id),
  ),
};
