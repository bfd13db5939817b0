import {
  checkOptionNames,
  checkScheme,
  requireOption,
  type Scheme,
  sha256Hex,
  standard,
  WebhookError,
} from '@hookseal/protocol';
import { createKeyring, type KeyOptions } from './keyring.js';
import { matchKey } from './match.js';
import { headerLookup, rawBody, type WebhookRequest } from './request.js';
import { VerifiedWebhook, type Webhook } from './webhook.js';
import { checkWindow } from './window.js';

export interface VerifierOptions extends KeyOptions {
  /** The wire format. Default: `standard`. */
  scheme?: Scheme | undefined;
  /** How far the signed time may be from now, in either direction. Default: 300. */
  toleranceSeconds?: number | undefined;
  /** The clock, in milliseconds since 1970. Default: `Date.now`. */
  now?: (() => number) | undefined;
}

export interface Verifier {
  readonly scheme: Scheme;
  /** Resolves only for an authentic, fresh request. Otherwise rejects with a `WebhookError`. */
  verify(request: WebhookRequest): Promise<Webhook>;
}

/**
 * Checks the options and imports the keys once. Throws a `WebhookError` if any is unusable.
 *
 * @example
 * const verifier = createVerifier({ secret: process.env.WEBHOOK_SECRET });
 * const webhook = await verifier.verify({ body: await request.arrayBuffer(), headers: request.headers });
 * console.log(webhook.id, webhook.payload);
 */
export function createVerifier(options: VerifierOptions): Verifier {
  checkOptionNames("createVerifier()'s argument", options, ['scheme', 'secret', 'keys', 'toleranceSeconds', 'now']);
  // Date is looked up on each call, so that a fake clock installed later is seen.
  const { scheme = standard, toleranceSeconds = 300, now = () => Date.now() } = options;
  checkScheme(scheme);
  requireOption(
    Number.isFinite(toleranceSeconds) && toleranceSeconds > 0,
    'toleranceSeconds must be a finite number above 0. To verify an old request, set `now` to the time it came.',
  );
  requireOption(typeof now === 'function', 'now must be a function, such as Date.now.');
  const keyring = createKeyring(scheme, options);

  return {
    scheme,
    async verify(request) {
      const body = rawBody(request?.body);
      const header = headerLookup(request.headers);
      const nowMs = now();
      requireOption(Number.isFinite(nowMs), 'now must return a number: the milliseconds since 1970.');

      const message = { body, url: request.url, method: request.method };
      const claims = scheme.read(header, message);
      const key = await matchKey(scheme, keyring, claims.signatures, scheme.content(claims, message), nowMs);
      // These come after the signature, so that their errors describe a request that the sender really made.
      if (claims.bodyHash !== undefined && claims.bodyHash !== (await sha256Hex(body))) {
        throw new WebhookError(
          'body_hash_mismatch',
          'The body does not have the SHA-256 that the sender gave for it. Pass the exact bytes received.',
        );
      }
      if (claims.timestampMs !== undefined) checkWindow(claims.timestampMs, nowMs, toleranceSeconds);
      return new VerifiedWebhook(scheme, claims, key, body, header);
    },
  };
}
