import {
  type CheckedScheme,
  importVerifyingKeys,
  isChecked,
  isStandardWebhooks,
  requireOption,
  type Scheme,
  secretText,
  sha256Hex,
  toBytes,
  WebhookError,
  type WireScheme,
} from '@hookseal/protocol';
import { firstMatch, isMismatch } from './first-match.js';
import { createKeyring, isKeySource, type KeyOptions, type RingKey, unexpired } from './keyring.js';
import { matchKey } from './match.js';
import { parseUnverified } from './payload.js';
import { headerLookup, headerNames, messageOf, type WebhookRequest } from './request.js';
import { otherSpellings } from './url-spellings.js';
import { VerifiedWebhook } from './webhook.js';
import { checkWindow } from './window.js';

type Found = VerifiedWebhook | Promise<VerifiedWebhook>;
/** Gives the webhook if the request is authentic, whatever its age. */
type Authenticate = (request: WebhookRequest, nowMs: number, inflated?: Uint8Array) => Found;

/** What a receiver knows of a request beyond its parts. */
interface Hints {
  /** What a compressed body holds. It becomes the webhook's body, if the signature is of the very bytes. */
  inflated?: Uint8Array | undefined;
  /** URLs that mean the same as the request's. */
  sameUrls?: (() => string[]) | undefined;
}

/** The clock, and how far the signed time may be ahead of it and behind it. */
interface Window {
  now(): number;
  toleranceSeconds: number;
  maxAgeSeconds: number;
}

/** Imports the keys. The result gives the webhook of an authentic, fresh request, or throws or rejects. */
export function createAuthenticator(scheme: Scheme, options: KeyOptions, window: Window) {
  const authenticate = isChecked(scheme) ? byOwnCheck(scheme, options) : bySignature(scheme, options);

  async function atAnySpelling(request: WebhookRequest, nowMs: number, { inflated, sameUrls }: Hints = {}) {
    try {
      return await authenticate(request, nowMs, inflated);
    } catch (error) {
      if (!isMismatch(error)) throw error;
      const { body, url = '', method } = messageOf(request);
      // The headers are read again for each spelling, since the URL can affect what else is signed.
      const at = (url: string) => authenticate({ body, headers: request.headers, method, url }, nowMs, inflated);
      return firstMatch(otherSpellings(url, sameUrls?.() ?? [], body.length), at, error);
    }
  }

  // After the signature, so that the error describes a request that the sender really made.
  function ifFresh(webhook: VerifiedWebhook, nowMs: number): VerifiedWebhook {
    const signedMs = VerifiedWebhook.signedMs(webhook);
    if (signedMs !== undefined) checkWindow(signedMs, nowMs, window.toleranceSeconds, window.maxAgeSeconds);
    return webhook;
  }

  return (request: WebhookRequest, hints?: Hints): Found => {
    const nowMs = window.now();
    requireOption(Number.isFinite(nowMs), 'now must return a number: the milliseconds since 1970.');
    const found = scheme.needsUrl
      ? atAnySpelling(request, nowMs, hints)
      : authenticate(request, nowMs, hints?.inflated);
    return found instanceof Promise ? found.then((webhook) => ifFresh(webhook, nowMs)) : ifFresh(found, nowMs);
  };
}

// Synchronous for as long as the keys and the platform are: each promise costs a tenth of a small HMAC.
function bySignature(scheme: WireScheme, options: KeyOptions): Authenticate {
  function authenticate(keys: RingKey[], request: WebhookRequest, nowMs: number, inflated?: Uint8Array): Found {
    const message = messageOf(request);
    const header = headerLookup(request.headers);
    const claims = scheme.read(header, message);
    // Twilio signs a form's fields, and other bytes with the same fields could inflate to anything.
    const isExact =
      inflated && (claims.bodyHash !== undefined || scheme.content(claims, message).includes(message.body));
    const body = isExact ? inflated : message.body;
    const webhookOf = ({ id, algorithm, mac }: RingKey) => {
      const match = { keyId: id, signatureVersion: scheme.versions[algorithm] ?? algorithm, mac };
      return new VerifiedWebhook(scheme, claims, match, body, header);
    };
    const found = matchKey(scheme, keys, claims, message, nowMs);
    if (!(found instanceof Promise) && claims.bodyHash === undefined) return webhookOf(found);
    return Promise.resolve(found).then(async (key) => {
      // After the signature, so that the error describes a request that the sender really made.
      if (claims.bodyHash === undefined || claims.bodyHash === (await sha256Hex(message.body))) return webhookOf(key);
      throw new WebhookError(
        'body_hash_mismatch',
        'The body does not have the SHA-256 that the sender gave for it. Pass the exact bytes received.',
      );
    });
  }

  const source = options.keys;
  if (isKeySource(source) && isStandardWebhooks(scheme) && options.secret === undefined) {
    return (request, nowMs, inflated) => source.withKeys((keys) => authenticate(keys, request, nowMs, inflated));
  }
  const keyring = createKeyring((secret, label) => importVerifyingKeys(scheme, secret, label), options);
  if (typeof keyring !== 'function') {
    return (request, nowMs, inflated) => authenticate(keyring, request, nowMs, inflated);
  }
  return async (request, nowMs, inflated) => authenticate(await keyring(), request, nowMs, inflated);
}

// The webhook always has the bytes that were checked, since nothing tells which of them the check covers.
function byOwnCheck(scheme: CheckedScheme, options: KeyOptions): Authenticate {
  // It tests for the option's name and not its value, so that an unset environment variable is not taken for a choice
  // to have no secret.
  const hasSecret = 'secret' in options || 'keys' in options;
  requireOption(
    scheme.secret !== 'none' || (options.secret ?? options.keys) === undefined,
    `The ${scheme.name} scheme takes no \`secret\` or \`keys\`. Its own options say what to trust.`,
  );
  const keyring =
    scheme.secret === 'required' || (scheme.secret === 'optional' && hasSecret)
      ? createKeyring((secret, label) => [{ check: scheme.checkWith(secretText(secret, label), label) }], options)
      : [{ check: scheme.checkWith(undefined, 'secret'), id: undefined, notAfterMs: Number.POSITIVE_INFINITY }];

  return async (request, nowMs) => {
    const keys = typeof keyring === 'function' ? await keyring() : keyring;
    const message = messageOf(request);
    const [body, header] = [toBytes(message.body), headerLookup(request.headers)];
    let parsed: unknown;
    const parse = () => (parsed ??= parseUnverified(body, () => header('content-type'), scheme.formField));
    const unchecked = { ...message, body, header, headerNames: () => headerNames(request.headers), parse, nowMs };
    let mismatch: unknown;
    for (const key of keys.toSorted(
      (left, right) => Number(left.notAfterMs < nowMs) - Number(right.notAfterMs < nowMs),
    )) {
      try {
        const proof = await key.check(unchecked);
        if (proof)
          return new VerifiedWebhook(scheme, proof, { ...proof, keyId: unexpired(key, nowMs).id }, body, header);
      } catch (error) {
        if (!(error instanceof WebhookError && error.code === 'signature_mismatch')) throw error;
        mismatch ??= error;
      }
    }
    const advice = "Check that the secret is this endpoint's, and that the body is the exact bytes received.";
    throw (
      mismatch ??
      new WebhookError('signature_mismatch', `The request fails the ${scheme.name} scheme's check. ${advice}`)
    );
  };
}
