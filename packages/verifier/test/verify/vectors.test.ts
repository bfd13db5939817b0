import { createVerifier } from '@hookseal/verifier';
import { describe, expect, test, vi } from 'vitest';
import { resultOf, signingVectors, verifyingVectors } from '../../../../test-support/vectors.js';

const vectors = verifyingVectors();

function asRecord(pairs) {
  const record = {};
  for (const [name, value] of pairs) record[name] = name in record ? [record[name], value] : value;
  return record;
}

test.each(vectors)('$name, from pairs, Headers and a record', async ({ options, headers, body, result }) => {
  const verifier = createVerifier(options);
  for (const source of [headers, new Headers(headers), asRecord(headers)]) {
    expect(await resultOf(verifier.verify({ body, headers: source }))).toEqual(result);
  }
});

test('case names are unique, and every format that is signed is also verified', () => {
  const names = [...vectors, ...signingVectors()].map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(new Set(vectors.map(({ scheme }) => scheme))).toEqual(new Set(signingVectors().map(({ scheme }) => scheme)));
});

test('no refusal repeats a secret, a header value or the body', async () => {
  for (const { options, headers, body } of vectors.filter(({ result }) => !result.valid)) {
    const { message } = await createVerifier(options)
      .verify({ body, headers })
      .catch((error) => error);
    const texts = [...options.keys.map((key) => key.secret.slice(6)), ...headers.map(([, value]) => value), `${body}`];
    for (const text of texts.filter(({ length }) => length > 16)) expect(message).not.toContain(text);
  }
});

describe('where node:crypto is absent', async () => {
  vi.resetModules();
  const builtins = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  const protocol = await import('@hookseal/protocol');
  const web = await import('@hookseal/verifier');
  builtins.mockRestore();

  test('WebCrypto signs every vector', async () => {
    for (const { name, scheme, keys, id, type, nowMs, body, headers } of signingVectors()) {
      const signer = protocol.createSigner({ scheme: protocol[scheme.name], keys });
      const signing = signer.sign({ id, type, timestampMs: nowMs, body });
      expect(signing).toBeInstanceOf(Promise);
      expect(await signing, name).toEqual(headers);
    }
  });

  test('WebCrypto generates an Ed25519 pair that node:crypto verifies', async () => {
    const { secret, publicKey } = await protocol.generateKey(protocol.standard, 'ed25519');
    const headers = await protocol
      .createSigner({ keys: [{ secret }] })
      .sign({ id: 'a', timestampMs: Date.now(), body: '' });
    expect((await createVerifier({ secret: publicKey }).verify({ body: '', headers })).signatureVersion).toBe('v1a');
  });

  test('WebCrypto verifies every vector', async () => {
    for (const { name, options, headers, body, result } of vectors) {
      const verifier = web.createVerifier({ ...options, scheme: protocol[options.scheme.name] });
      expect(await resultOf(verifier.verify({ body, headers })), name).toEqual(result);
    }
  });
});
