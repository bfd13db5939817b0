import { randomBytes } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { createSigner } from '@hookseal/protocol';
import { serveAndLoad } from '../middleware/requests.js';
import { routes } from '../middleware/routes.js';
import { orderOfSize } from '../payload.js';
import type { Comparison } from '../suite.js';

const secret = `whsec_${randomBytes(32).toString('base64')}`;

async function measure(listener: RequestListener): Promise<number> {
  const body = JSON.stringify(orderOfSize(1024));
  const signed = await createSigner({ keys: [{ secret }] }).sign({ id: 'msg_bench', timestampMs: Date.now(), body });
  const headers = { 'content-type': 'application/json', ...signed };
  return serveAndLoad(listener, { path: '/hooks', headers, body, status: 204, warmUpMs: 1200 });
}

export const comparisons: Comparison[] = Object.entries(routes).map(([framework, { plain, verified }]) => ({
  title: `${framework} route, 1 KB`,
  unit: 'requests/s',
  baseline: 'JSON parsing alone',
  targets: [{ of: /^verifyWebhook/, ratio: 0.9 }],
  contenders: {
    'verifyWebhook()': async () => measure(await verified(secret)),
    'JSON parsing alone': async () => measure(await plain()),
  },
}));
