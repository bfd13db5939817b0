import { isChecked } from '@hookseal/protocol';
import type { Attempt, Guess } from './hypothesis.js';

const unprefixed = (secret: string) => secret.replace(/^(v1,)?whsec_/, '');
const decoded = (secret: string, encoding: 'base64' | 'hex', form: RegExp) =>
  form.test(unprefixed(secret)) ? Buffer.from(unprefixed(secret), encoding) : undefined;

const READINGS: [description: string, keyOf: (secret: string) => Buffer | undefined][] = [
  ["the secret's whole text, not decoded", (secret) => Buffer.from(secret)],
  ["the secret's text after whsec_, not decoded", (secret) => Buffer.from(unprefixed(secret))],
  ['the secret decoded from base64', (secret) => decoded(secret, 'base64', /^[\w+/-]{2,}={0,2}$/)],
  ['the secret decoded from hex', (secret) => decoded(secret, 'hex', /^([\da-f]{2})+$/i)],
  ['the secret encoded as base64', (secret) => Buffer.from(Buffer.from(secret).toString('base64'))],
  ["the secret's text with a newline after it", (secret) => Buffer.from(`${secret}\n`)],
];

/** Guesses that the sender has the same secret, but turns it into key bytes in another way. */
export function* secretEncoding({ scheme, secret }: Attempt): Iterable<Guess> {
  if (isChecked(scheme) || scheme.versions.hmac === undefined) return;
  // Any well-formed secret shows which hashes the scheme uses.
  const [model, ...others] = scheme.parseSecret('whsec_AAAA', 'secret');
  // A public key is no secret, so a MAC made with it proves nothing.
  for (const text of secret.filter((own) => !/wh[sp]k_/.test(own))) {
    for (const [description, keyOf] of READINGS) {
      const bytes = keyOf(text);
      if (!bytes?.length) continue;
      const rekey = (key: typeof model) => ({ ...key, bytes });
      yield {
        cause: 'secret_encoding',
        message: `The sender's key is ${description}. The ${scheme.name} scheme reads the secret another way.`,
        fix: 'Have the sender derive its key as the scheme does, or give the receiver the secret in the form that the sender uses.',
        change: { secret: [text], scheme: { ...scheme, parseSecret: () => [rekey(model), ...others.map(rekey)] } },
      };
    }
  }
}
