import { createVerifier } from '@hookseal/verifier';
import { generateKey, signRequest } from '@hookseal/verifier/testing';
import { vi } from 'vitest';

export const url = 'https://example.com/hooks?tenant=7';

/** Both ends of a scheme, with a new key. */
export async function endsOf(scheme, options = {}) {
  const { secret, publicKey = secret } = await generateKey(scheme);
  const { verify } = createVerifier({ scheme, secret: publicKey, ...options });
  const sign = (request = {}) => signRequest({ scheme, secret, url, ...request });
  return { secret, publicKey, sign, verify, send: async (request) => verify(await sign(request)) };
}

/** The package on each crypto backend. */
export async function backends() {
  const load = async () => ({
    ...(await import('@hookseal/verifier')),
    ...(await import('@hookseal/verifier/schemes')),
    ...(await import('@hookseal/verifier/testing')),
  });
  const node = await load();
  vi.resetModules();
  const builtins = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  const web = await load();
  builtins.mockRestore();
  return { node, web };
}
