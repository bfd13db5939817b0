import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { backends } from './fixtures.js';

const file = new URL('../../../../../shared/public-vectors.json', import.meta.url);
const cases = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];

describe.each(Object.entries(await backends()))('on %s crypto', (_, { createVerifier, schemes, WebhookError }) => {
  test.skipIf(cases.length === 0)("the providers' published examples have their published results", async () => {
    for (const { scheme, secret, nowSeconds, expect: expected, source, ...request } of cases) {
      const result = await createVerifier({ scheme: schemes[scheme], secret, now: () => nowSeconds * 1000 })
        .verify(request)
        .then(
          () => 'accept',
          (error) => (error instanceof WebhookError ? 'reject' : error),
        );
      expect(result, source).toBe(expected);
    }
  });

  // That answer is for an empty key, which is refused here. HMAC pads with zeros, so one zero byte is the same key.
  test("WooCommerce's known answer verifies", async () => {
    const headers = { 'x-wc-webhook-signature': 'GBDo00G55h6IiV+6CxqivQPLbI//KzaOZm747971tPs=' };
    const webhook = await createVerifier({ scheme: schemes.woocommerce, secret: '\0' }).verify({
      body: 'secret',
      headers,
    });
    expect(webhook.body).toHaveLength(6);
  });
});
