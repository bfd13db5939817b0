import { generateKey, schemes } from '@hookseal/protocol';
import { createVerifier, WebhookError } from '@hookseal/verifier';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { signed } from './fixtures.js';

const UNSIGNED_HEADER = /delivery-id|-event$|event-type/;
const events = fc.record({
  body: fc.uint8Array({ maxLength: 2048, size: 'max' }),
  id: fc.stringMatching(/^[\w:-]{1,64}$/),
  timestampMs: fc.integer({ min: 1e12, max: 4e12 }),
});
const formats = [
  ...['standard', 'fullstackhero', 'nene2', 'bitzorcas'].map((name) => [name, 'hmac']),
  ['standard', 'ed25519'],
];

describe.each(formats)('%s with %s', async (name, algorithm) => {
  const scheme = schemes[name];
  const { secret, publicKey = secret } = await generateKey(scheme, algorithm);

  const holds = (arbitrary, check) =>
    fc.assert(
      fc.asyncProperty(events, arbitrary, async ({ body, ...event }, value) => {
        const { verify } = createVerifier({ scheme, secret: publicKey, now: () => event.timestampMs });
        await check(verify, await signed(body, { scheme, keys: [{ secret }], ...event }), value);
      }),
    );

  test('any bytes that are signed verify, also as a view into a larger buffer', () =>
    holds(fc.nat(9), async (verify, { body, headers }, offset) => {
      const view = Buffer.concat([Buffer.alloc(offset), body, Buffer.alloc(3)]).subarray(offset, -3);
      expect([...(await verify({ body: view, headers })).body]).toEqual([...body]);
    }));

  test('any one changed or added byte of the body is refused', () =>
    holds(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), async (verify, { body, headers }, [place, mask]) => {
      const changed = [...body];
      changed[place % (body.length + 1)] ^= mask;
      await expect(verify({ body: Uint8Array.from(changed), headers })).rejects.toBeInstanceOf(WebhookError);
    }));

  test('any one changed character of a signed header is refused', () =>
    holds(fc.tuple(fc.nat(), fc.nat(), fc.nat(127)), async (verify, { body, headers }, [which, place, code]) => {
      const names = Object.keys(headers).filter((header) => !UNSIGNED_HEADER.test(header));
      const header = names[which % names.length];
      const changed = [...headers[header]].with(place % headers[header].length, String.fromCharCode(code)).join('');
      // Hex in another letter case is the same value.
      fc.pre(changed.toLowerCase() !== headers[header].toLowerCase());
      await expect(verify({ body, headers: { ...headers, [header]: changed } })).rejects.toBeInstanceOf(WebhookError);
    }));

  test('any text in any header verifies or gets a WebhookError, never another exception', () =>
    holds(
      fc.tuple(fc.constantFrom(...scheme.headerNames), fc.oneof(fc.string(), fc.string({ unit: 'binary' }))),
      async (verify, { body, headers }, [header, text]) => {
        const outcome = await verify({ body, headers: { ...headers, [header]: text } }).catch((error) => error);
        expect(outcome instanceof WebhookError || outcome.body === body).toBe(true);
      },
    ));
});
