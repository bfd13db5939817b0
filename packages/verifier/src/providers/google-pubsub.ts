import {
  checkOptionNames,
  DAY_SECONDS,
  HOUR_SECONDS,
  type IdentityParts,
  MAX_LIST_LENGTH,
  malformedHeader,
  optionalHeader,
  type Received,
  requiredHeader,
  textAt,
} from '@hookseal/protocol';
import { fromBase64 } from '../keys/base64.js';
import { type FetchOption, fetchOf } from '../keys/download.js';
import { withKeySet } from '../keys/key-set.js';
import { type BoundScheme, notAuthentic, textOption } from './bound-scheme.js';
import { publishedData } from './nested-json.js';

export interface GooglePubSubOptions extends FetchOption {
  /** The subscription's audience. If it sets none, this is its whole push URL. */
  audience: string | undefined;
  /** The email address of the service account that the subscription pushes as. */
  serviceAccount: string | undefined;
}

export const GOOGLE_KEYS_URL = 'https://www.googleapis.com/oauth2/v3/certs';
export const GOOGLE_ISSUER = 'https://accounts.google.com';
const CLOCK_SKEW_SECONDS = 300;
// A subscription that unwraps its messages can send these in place of the envelope.
const ID_HEADER = 'x-goog-pubsub-message-id';
const SUBSCRIPTION_HEADER = 'x-goog-pubsub-subscription-name';

/**
 * A push subscription of Google Cloud Pub/Sub, with authentication. Its token shows who is calling, and does not cover
 * the body. The payload is the envelope, with `message.data` decoded as `data`.
 *
 * @example
 * const scheme = googlePubSub({
 *   audience: 'https://example.com/hooks',
 *   serviceAccount: 'push@shop.iam.gserviceaccount.com',
 * });
 */
export function googlePubSub(options: GooglePubSubOptions): BoundScheme<{ audience: string; serviceAccount: string }> {
  checkOptionNames("googlePubSub()'s argument", options, ['audience', 'serviceAccount', 'fetch']);
  const audience = textOption('audience', options.audience, /./, "the subscription's audience, or else its push URL");
  // Anyone can have Google sign a token for any audience, so only the service account shows that the subscription is
  // yours.
  const serviceAccount = textOption('serviceAccount', options.serviceAccount, /^\S+@\S+$/, 'an email address');
  const fetch = fetchOf(options);
  return {
    name: 'googlePubSub',
    coversBody: false,
    boundTo: { audience, serviceAccount },
    secret: 'none',
    headerNames: ['authorization', ID_HEADER, SUBSCRIPTION_HEADER],
    identity: 'unsigned',
    keysOf: (request) => [keyOf(request)],
    layout: {
      subject: [['message', 'orderingKey']],
      id: [['message', 'messageId']],
      type: ['eventType', 'ce-type', 'type'].map((name) => ['message', 'attributes', name]),
    },
    typeSeparator: '.',
    unwrap,
    retrySeconds: 31 * DAY_SECONDS,
    signsAfresh: true,
    // Google uses one token for up to an hour.
    toleranceSeconds: HOUR_SECONDS + CLOCK_SKEW_SECONDS,
    // A message of 10 MB, as base64.
    maxBodyBytes: 14 * 1024 * 1024,
    acceptedStatuses: [200, 201, 202, 204],

    checkWith:
      () =>
      async ({ header, nowMs }) => {
        const token = /^Bearer +(\S+)$/i.exec(requiredHeader(header, 'authorization', MAX_LIST_LENGTH))?.[1];
        const { headerOf, readKeySet, verifyJwt } = await import('../keys/jwt.js');
        if (!token || !headerOf(token, 'RS256')) throw malformedHeader('authorization', '"Bearer" and a JWT');
        const rules = {
          issuer: [GOOGLE_ISSUER, 'accounts.google.com'],
          audience,
          requiredClaims: ['iat', 'exp'],
          clockTolerance: CLOCK_SKEW_SECONDS,
          currentDate: new Date(nowMs),
        };
        const claims = await withKeySet(
          { fetch, url: GOOGLE_KEYS_URL, kind: 'jwt', read: readKeySet, misses: ['unknown_key_id'] },
          (keys) => verifyJwt(token, keys, 'RS256', rules),
        );
        if (claims.email !== serviceAccount || claims.email_verified !== true) {
          throw notAuthentic("The token is Google's, but for another account. Check `serviceAccount`.");
        }
        const id = optionalHeader(header, ID_HEADER);
        return { id, timestampMs: Number(claims.iat) * 1000, signatureVersion: 'RS256' };
      },
  };
}

function unwrap(envelope: unknown): unknown {
  const base64 = textAt(envelope, ['message', 'data']);
  if (base64 === undefined || textAt(envelope, ['subscription']) === undefined) return envelope;
  return { ...Object(envelope), data: publishedData(fromBase64(base64)) };
}

// A message's id is unique only within its topic. The key includes the content, so that a stolen token cannot use up
// the id of a future message. It does not include the whole envelope, which can hold a count of attempts.
function keyOf({ id, payload, body, header }: Received): IdentityParts {
  if (header(ID_HEADER) !== undefined) return [header(SUBSCRIPTION_HEADER), id, body];
  const field = (name: string) => textAt(payload, ['message', name]) ?? '';
  return [textAt(payload, ['subscription']), id, [field('publishTime'), field('data')]];
}
