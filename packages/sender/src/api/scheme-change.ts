import type { WireScheme } from '@hookseal/protocol';
import type { Context } from '../context.js';
import { headersContext, keyContext } from '../keys/keyring.js';
import { sealKey, showKey } from '../keys/material.js';
import { makeMaterial } from '../keys/new-material.js';
import { hasCode, SenderError } from '../model/errors.js';
import type { KeyAlgorithm, NewKey } from '../model/key.js';
import type { Program, Sql } from '../store/database.js';
import type { EndpointRow } from '../store/records/endpoints.js';
import { activateKey, insertKey, type KeyRow, listKeys, retireOtherKeys } from '../store/records/keys.js';
import { checkHeaders } from './endpoint-settings.js';

/** A custom header would overwrite one that the new scheme writes. */
export function checkKeptHeaders({ keyring }: Context, { id, headers }: EndpointRow, scheme: WireScheme): void {
  if (headers) checkHeaders(JSON.parse(keyring.open(headers, headersContext(id))), scheme);
}

/**
 * Leaves an endpoint with one key for its new scheme: the active one, or `newKey`. No overlap carries over, because a scheme
 * with room for one signature would go back to the older key. Gives the keys that have changed.
 */
export function* changeKeys(
  sql: Sql,
  context: Context,
  row: EndpointRow,
  scheme: WireScheme,
  newKey: { algorithm?: KeyAlgorithm; secret?: string } | undefined,
): Program<{ keys: KeyRow[]; key?: NewKey }> {
  const now = context.settings.now();
  if (!newKey) {
    const active = (yield* listKeys(sql, row.seq)).find(({ state }) => state === 'active') as KeyRow;
    requireSuited(context, row, active, scheme);
    return { keys: yield* retireOtherKeys(sql, active, now) };
  }
  const material = makeMaterial(scheme, newKey);
  const key = sealKey(context.keyring, material, row, now);
  yield* insertKey(sql, key, true);
  const keys = [...(yield* activateKey(sql, key, 0, now)), ...(yield* retireOtherKeys(sql, key, now))];
  return { keys, key: showKey(keys[0] as KeyRow, material, now) };
}

function requireSuited({ keyring }: Context, row: EndpointRow, key: KeyRow, scheme: WireScheme): void {
  try {
    const secret = keyring.open(key.secret as NonNullable<KeyRow['secret']>, keyContext(row.id, key.id));
    // The public keys must match. A scheme that takes any text as its secret would treat a private key as a shared
    // secret, which the receiver has never had.
    if (makeMaterial(scheme, { secret, algorithm: key.algorithm }).publicKey === key.public_key) return;
  } catch (error) {
    if (!hasCode(error, 'invalid_input')) throw error;
  }
  throw new SenderError(
    'conflict',
    `The endpoint's active ${key.algorithm} key does not suit the ${scheme.name} scheme. ` +
      'Give newKey: {} with the scheme to generate another, or newKey: { secret } for your own.',
  );
}
