import { createPublicKey } from 'node:crypto';
import type { WireScheme } from '@hookseal/protocol';
import type { Context } from '../context.js';
import { schemeNamed } from '../keys/schemes.js';
import { type Reference, reference } from '../model/fields.js';
import { parse } from '../model/parse.js';
import { stateAt } from '../policy/rotation.js';
import { findEndpoint } from '../store/records/endpoints.js';
import { listKeys } from '../store/records/keys.js';

/** A JSON Web Key Set of Ed25519 public keys, as RFC 8037 writes them. `kid` is the key's id. */
export interface Jwks {
  keys: { kty: 'OKP'; crv: 'Ed25519'; x: string; kid: string; use: 'sig'; alg: 'EdDSA' }[];
}

export interface JwksApi {
  /**
   * The public halves of an endpoint's pending, active and retiring Ed25519 keys. It holds no secret, so serve it to all.
   *
   * @example
   * res.json(await sender.keys.jwks({ tenant: 'acme', id: endpointId }));
   */
  jwks(input: Reference): Promise<Jwks>;
}

/** Each scheme has its own spelling of a public key. */
function toJwk(scheme: WireScheme, kid: string, publicKey: string): Jwks['keys'] {
  const key = scheme.parseSecret(publicKey, 'publicKey').find(({ kind }) => kind === 'public');
  if (key?.kind !== 'public') return [];
  const { x = '' } = createPublicKey({ key: Buffer.from(key.der), format: 'der', type: 'spki' }).export({
    format: 'jwk',
  });
  return [{ kty: 'OKP', crv: 'Ed25519', x, kid, use: 'sig', alg: 'EdDSA' }];
}

export const createJwksApi = ({ store, schemes, settings }: Context): JwksApi => ({
  async jwks(input) {
    const request = parse(reference, input, 'invalid_input', 'keys.jwks()');
    const { endpoint, rows } = await store.database.read(function* (sql) {
      const endpoint = yield* findEndpoint(sql, request);
      return { endpoint, rows: yield* listKeys(sql, endpoint.seq) };
    });
    const now = settings.now();
    const keys = rows.flatMap((row) =>
      row.algorithm === 'ed25519' && row.public_key && stateAt(row, now) !== 'retired'
        ? toJwk(schemeNamed(schemes, endpoint.scheme, 'invalid_option'), row.id, row.public_key)
        : [],
    );
    return { keys };
  },
});
