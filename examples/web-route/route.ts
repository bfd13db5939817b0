import { verifyWebhook } from '@hookseal/middleware/web';
import { z } from 'zod';

const schema = z.object({ data: z.object({ id: z.int() }) });

/** From a Request to a Response: as it stands, a Next.js `route.ts` or a SvelteKit `+server.ts`. */
export const POST = verifyWebhook(
  // A function, so that a build runs without the secret.
  { secret: () => process.env.WEBHOOK_SECRET, schema },
  {
    // With no `inbox`, a resent event runs again, so this work must be safe to repeat.
    'order.paid': (webhook) => console.log(`Order ${webhook.payload.data.id} is paid`),
  },
);
