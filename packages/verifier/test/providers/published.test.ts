import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { announceSkip } from '../../../../test-support/skipping.js';
import { backends } from './fixtures.js';

// The examples belong to the providers, so they are kept outside the repository, and CI does not have them either.
// The file is a JSON array of { scheme, secret, nowSeconds, url, method, headers, body, expect, source }.
const file = process.env.PUBLISHED_EXAMPLES || new URL('../../../../../shared/public-vectors.json', import.meta.url);
const isMissing = !process.env.PUBLISHED_EXAMPLES && !existsSync(file);
if (isMissing) {
  announceSkip(
    "the providers' published examples",
    'they are not in the repository. Set PUBLISHED_EXAMPLES to a file of them.',
  );
}

describe.each(Object.entries(await backends()))('on %s crypto', (_, { createVerifier, schemes, WebhookError }) => {
  test.skipIf(isMissing)("the providers' published examples have their published results", async () => {
    const cases = JSON.parse(readFileSync(file, 'utf8'));
    expect(cases.length).toBeGreaterThan(0);
    for (const { scheme, secret, nowSeconds, expect: expected, source, ...request } of cases) {
      // An unknown name would fall back to the default scheme, which passes every case that expects a refusal.
      expect(schemes[scheme], source).toBeDefined();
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
