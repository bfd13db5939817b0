import { createSigner, type Signer } from '@hookseal/protocol';
import type { Context } from '../context.js';
import { DEFAULT_HEADERS } from '../model/attempt.js';
import { signingKeys } from '../policy/rotation.js';
import type { EndpointRow } from '../store/records/endpoints.js';
import type { EndpointWithKeys } from '../store/records/keys.js';
import { headersContext, keyContext } from './keyring.js';
import { schemeNamed } from './schemes.js';

/** Signs with the keys that are in use at `now`. Throws `key_unavailable` if one does not decrypt. */
export function signerFor({ keyring, schemes }: Context, { row, keys }: EndpointWithKeys, now: number): Signer {
  const scheme = schemeNamed(schemes, row.scheme, 'key_unavailable');
  const opened = signingKeys(keys, scheme.signsWithEveryKey, now).flatMap(({ id, secret }) =>
    secret ? { id, secret: keyring.open(secret, keyContext(row.id, id)) } : [],
  );
  return createSigner({ scheme, keys: opened });
}

/** All of a request's headers but the signature's. Throws `key_unavailable` if the custom ones do not decrypt. */
export function headersFor({ keyring, settings }: Context, { id, headers }: EndpointRow): Record<string, string> {
  const custom = headers && JSON.parse(keyring.open(headers, headersContext(id)));
  return { ...DEFAULT_HEADERS, 'user-agent': settings.userAgent, ...custom };
}
