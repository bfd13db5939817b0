import { createHmac, createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { createSigner, schemes } from '@hookseal/protocol';
import { createVerifier } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { casesOf } from '../../../../test-support/vectors.js';

const vectors = casesOf('secrets');
const message = { id: 'msg_1', timestampMs: 1_800_000_000_000, body: '{}' };
const ED25519_PKCS8_PREFIX = '302e020100300506032b657004220420';

const privateKeyOf = (seedHex) =>
  createPrivateKey({ key: Buffer.from(ED25519_PKCS8_PREFIX + seedHex, 'hex'), format: 'der', type: 'pkcs8' });

function seedFor(publicHex) {
  const seeds = vectors.filter(({ result }) => result.kind === 'ed25519-private').map(({ result }) => result.keyHex);
  const spkiOf = (seed) => createPublicKey(privateKeyOf(seed)).export({ format: 'der', type: 'spki' });
  return seeds.find((seed) => spkiOf(seed).toString('hex').endsWith(publicHex));
}

/** The headers that the expected key gives, made without parsing any secret. */
async function signedWith(scheme, { kind, keyHex }) {
  const envelope = await scheme.envelope(message);
  const content = Buffer.concat(scheme.content(envelope, message).map((part) => Buffer.from(part)));
  const signature =
    kind === 'hmac'
      ? createHmac('sha256', Buffer.from(keyHex, 'hex')).update(content).digest()
      : sign(null, content, privateKeyOf(kind === 'ed25519-public' ? seedFor(keyHex) : keyHex));
  const algorithm = kind === 'hmac' ? 'hmac' : 'ed25519';
  return scheme.write(envelope, [{ algorithm, value: signature.toString(scheme.encoding) }]);
}

test.for(vectors)('$name', async ({ scheme: name, use, secret, result }) => {
  const scheme = schemes[name];
  const signer = () => createSigner({ scheme, keys: [{ secret }] });
  const verifier = () => createVerifier({ scheme, secret, now: () => message.timestampMs });
  if (!result.valid) {
    expect(use === 'sign' ? signer : verifier).toThrow(expect.objectContaining({ code: result.code }));
    return;
  }
  const headers = await signedWith(scheme, result);
  if (use === 'sign') expect(await signer().sign(message)).toEqual(headers);
  else await expect(verifier().verify({ headers, body: message.body })).resolves.toBeDefined();
});
