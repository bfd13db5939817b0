import { readdirSync, readFileSync } from 'node:fs';
import { schemes } from '@hookseal/protocol';

function load(kind) {
  const directory = new URL(`../vectors/v1/${kind}/`, import.meta.url);
  return readdirSync(directory).flatMap((file) => {
    const { scheme, cases } = JSON.parse(readFileSync(new URL(file, directory), 'utf8'));
    if (!schemes[scheme]) throw new Error(`${file} is for the scheme ${scheme}. Add it to the protocol's built-in.ts.`);
    return cases.map((vector) => ({
      ...vector,
      scheme: schemes[scheme],
      body: Buffer.concat(Array(vector.body.repeat ?? 1).fill(Buffer.from(vector.body.base64, 'base64'))),
    }));
  });
}

/** Signing cases: `{ name, flags, scheme, keys, id, type, nowMs, body }`, and the expected `headers` as a record. */
export function signingVectors() {
  return load('sign').map((vector) => ({ ...vector, headers: Object.fromEntries(vector.result.headers) }));
}

/** Verifying cases: `{ name, flags, headers, body, result }` with headers as pairs, and `options` for the verifier. */
export function verifyingVectors() {
  return load('verify').map((vector) => ({
    ...vector,
    options: {
      scheme: vector.scheme,
      keys: vector.keys.map(({ id, secret, notAfterMs }) => ({ id, secret, notAfter: notAfterMs })),
      toleranceSeconds: vector.toleranceSeconds,
      now: () => vector.nowMs,
    },
  }));
}

/** What a verification came to, in the shape of a case's `result`. */
export function resultOf(verification) {
  return verification.then(
    ({ id = null, timestamp, keyId = null, signatureVersion }) => ({
      valid: true,
      id,
      timestampMs: timestamp?.getTime() ?? null,
      keyId,
      signatureVersion,
    }),
    (error) => ({ valid: false, code: error.code ?? error }),
  );
}
