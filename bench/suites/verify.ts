import { randomBytes } from 'node:crypto';
import { createVerifier } from '@hookseal/verifier';
import { Webhook } from 'standardwebhooks';
import { callsPerSecond } from '../calls.js';
import { orderOfSize } from '../payload.js';
import type { Comparison } from '../suite.js';

const SIZES = { '1 KB': 1024, '20 KB': 20 * 1024, '1 MB': 1024 * 1024 };

const secret = `whsec_${randomBytes(32).toString('base64')}`;

/** Both contenders start from what a server has: bytes and headers. */
function signedRequest(bytes: number) {
  const body = Buffer.from(JSON.stringify(orderOfSize(bytes)));
  const now = new Date();
  const headers = {
    'webhook-id': 'msg_bench',
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign('msg_bench', now, body),
  };
  return { body, headers };
}

export const comparisons: Comparison[] = Object.entries(SIZES).map(([label, bytes]) => ({
  title: `Verify and parse, ${label}`,
  unit: 'verifications/s',
  baseline: 'standardwebhooks',
  targets: [{ of: /^hookseal/, ratio: 2 }],
  contenders: {
    hookseal() {
      const request = signedRequest(bytes);
      const verifier = createVerifier({ secret });
      return callsPerSecond(async () => (await verifier.verify(request)).payload);
    },
    standardwebhooks() {
      const { body, headers } = signedRequest(bytes);
      const webhook = new Webhook(secret);
      return callsPerSecond(() => webhook.verify(body, headers));
    },
  },
}));
