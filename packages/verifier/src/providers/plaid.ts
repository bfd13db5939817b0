import {
  checkOptionNames,
  DAY_SECONDS,
  MAX_LIST_LENGTH,
  malformedHeader,
  requiredHeader,
  secretText,
  sha256Hex,
  textAt,
  WebhookError,
} from '@hookseal/protocol';
import { contentOf, download, type FetchOption, fetchOf, unavailable } from '../keys/download.js';
import { withNamedKey } from '../keys/named-keys.js';
import { type BoundScheme, type Environment, environmentOf, notAuthentic, textOption } from './bound-scheme.js';
import { jsonOf } from './nested-json.js';

export interface PlaidOptions extends FetchOption {
  /** Your API credentials, with which Plaid is asked for its keys. */
  clientId: string | undefined;
  /** The API secret for `environment`. */
  secret: string | undefined;
  /** The environment whose keys are fetched. */
  environment: Environment;
}

export const PLAID_HEADER = 'plaid-verification';
export const PLAID_KEY_PATH = '/webhook_verification_key/get';
const KEY_ID = /^[\w-]{1,64}$/;

/**
 * Plaid. The type is `webhook_type`, a dot and `webhook_code`. Its token names no customer, so act only on an Item or
 * another object that you know to be yours.
 *
 * @example
 * createVerifier({ scheme: plaid({ clientId, secret, environment: 'production' }) });
 */
export function plaid(options: PlaidOptions): BoundScheme<{ environment: Environment }> {
  checkOptionNames("plaid()'s argument", options, ['clientId', 'secret', 'environment', 'fetch']);
  const clientId = textOption('clientId', options.clientId, /^\S+$/, "the client id in Plaid's dashboard");
  const secret = secretText(options.secret, "plaid()'s secret");
  const environment = environmentOf(options.environment);
  const fetch = fetchOf(options);
  // The group includes the secret, so that one tenant's wrong credentials do not make other tenants' requests fail.
  const group = `plaid ${environment} ${clientId} ${secret}`;

  async function loadKey(keyId: string) {
    const { importP256Key } = await import('../keys/jwt.js');
    const answer = await download(fetch, `https://${environment}.plaid.com${PLAID_KEY_PATH}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ client_id: clientId, secret, key_id: keyId }),
    });
    const code = textAt(jsonOf(answer.text), ['error_code']);
    if (code === 'INVALID_WEBHOOK_VERIFICATION_KEY_ID') {
      throw new WebhookError(
        'unknown_key_id',
        'Plaid does not have the key that the token names. Check `environment`.',
      );
    }
    if (code === 'INVALID_API_KEYS') throw unavailable('Plaid refused `clientId` and `secret` for this `environment`.');
    return contentOf(answer, 'a P-256 key', async (text) => {
      const { key } = JSON.parse(text);
      return { key: await importP256Key(key), notAfterMs: (key.expired_at ?? Number.POSITIVE_INFINITY) * 1000 };
    });
  }

  return {
    name: 'plaid',
    boundTo: { environment },
    secret: 'none',
    headerNames: [PLAID_HEADER],
    // Two events can have the same body, and a retry has a new token, so a retry cannot be told from a new event.
    identity: 'none',
    layout: { id: [], type: [['webhook_type']], action: ['webhook_code'], subject: [['item_id']] },
    typeSeparator: '.',
    retrySeconds: DAY_SECONDS,
    signsAfresh: true,
    acceptedStatuses: [200],

    checkWith:
      () =>
      async ({ header, body, nowMs }) => {
        const token = requiredHeader(header, PLAID_HEADER, MAX_LIST_LENGTH);
        const { headerOf, verifyJwt } = await import('../keys/jwt.js');
        const name = textAt(headerOf(token, 'ES256'), ['kid']) ?? '';
        if (!KEY_ID.test(name)) throw malformedHeader(PLAID_HEADER, 'a JWT that names its key');
        const named = { fetch, group, name, load: () => loadKey(name) };
        const claims = await withNamedKey(named, async ({ key, notAfterMs }) => {
          const found = await verifyJwt(token, key, 'ES256', { requiredClaims: ['iat'], currentDate: new Date(nowMs) });
          if (nowMs <= notAfterMs) return found;
          throw new WebhookError('key_expired', 'The token was signed with a key that Plaid has retired.');
        });
        if (claims.request_body_sha256 !== (await sha256Hex(body))) {
          const message = "The body does not have the SHA-256 in Plaid's token. Pass the exact bytes received.";
          throw new WebhookError('body_hash_mismatch', message);
        }
        if (environment === 'production' && textAt(jsonOf(body), ['environment']) === 'sandbox') {
          throw notAuthentic("The event is from Plaid's sandbox, and `environment` is 'production'.");
        }
        return { timestampMs: Number(claims.iat) * 1000, signatureVersion: 'ES256' };
      },
  };
}
