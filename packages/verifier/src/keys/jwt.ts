// Reach this file only with import(), so that other receivers do not load jose.
import { WebhookError } from '@hookseal/protocol';
import {
  type CryptoKey,
  createLocalJWKSet,
  decodeProtectedHeader,
  errors,
  importJWK,
  type JSONWebKeySet,
  type JWK,
  type JWTPayload,
  type JWTVerifyGetKey,
  type JWTVerifyOptions,
  jwtVerify,
} from 'jose';

type Algorithm = 'RS256' | 'ES256';

export const readKeySet = (json: unknown): JWTVerifyGetKey => createLocalJWKSet(json as JSONWebKeySet);

export async function importP256Key(jwk: unknown): Promise<CryptoKey> {
  const { crv, x, y } = jwk as JWK;
  return (await importJWK({ kty: 'EC', crv, x, y }, 'ES256')) as CryptoKey;
}

/** The header of a token that is not verified yet, or undefined if the text is no token. */
export function headerOf(token: string, algorithm: Algorithm): Record<string, unknown> | undefined {
  let header: Record<string, unknown>;
  try {
    header = decodeProtectedHeader(token);
  } catch {
    return undefined;
  }
  if (header.alg === algorithm) return header;
  throw new WebhookError(
    'unsupported_signature_version',
    `The token is not signed with ${algorithm}, the only algorithm that this provider uses.`,
  );
}

/** The claims of a token that the key has signed, and that meets the rules. */
export async function verifyJwt(
  token: string,
  key: CryptoKey | JWTVerifyGetKey,
  algorithm: Algorithm,
  rules: JWTVerifyOptions & { currentDate: Date },
): Promise<JWTPayload> {
  try {
    const getKey = typeof key === 'function' ? key : () => key;
    return (await jwtVerify(token, getKey, { ...rules, algorithms: [algorithm] })).payload;
  } catch (error) {
    throw refusalFor(error);
  }
}

// jose's errors hold the token's claims, so none is kept as a cause.
function refusalFor(error: unknown): WebhookError {
  if (error instanceof errors.JWKSNoMatchingKey) {
    return new WebhookError('unknown_key_id', 'The token names a key that the provider does not list.');
  }
  if (error instanceof errors.JWTExpired) {
    return new WebhookError('timestamp_too_old', "The token is valid, but has expired. Check this server's clock.");
  }
  return new WebhookError(
    'signature_mismatch',
    error instanceof errors.JWTClaimValidationFailed
      ? `The token is the provider's, but its "${error.claim}" is missing or not this receiver's. Check the options.`
      : "The token is damaged, or was not signed with the provider's key.",
  );
}
