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
import { headerLookup, messageOf, type WebhookRequest } from './request.js';
import { checkSchema, type PayloadSchema, validate } from './schema.js';
import { VerifiedWebhook, type Webhook } from './webhook.js';
import { checkWindow, type WindowOptions, windowOf } from './window.js';

export interface VerifierOptions<Payload = unknown> extends KeyOptions, WindowOptions {
  /** The wire format. Default: `standard`. */
  scheme?: Scheme | undefined;
  /** Any Standard Schema, such as zod's. It validates the payload and gives it its type. */
  schema?: PayloadSchema<Payload> | undefined;
}

export interface Verifier<Payload = unknown> {
  readonly scheme: Scheme;
  /** Resolves only for an authentic, fresh request. Otherwise rejects with a `WebhookError`. */
  verify(request: WebhookRequest): Promise<Webhook<Payload>>;
}

const OPTION_NAMES = ['scheme', 'secret', 'keys', 'schema', 'toleranceSeconds', 'now'];

/**
 * Checks the options and imports the keys once. Throws a `WebhookError` if any is unusable.
 *
 * @example
 * const verifier = createVerifier({ secret: process.env.WEBHOOK_SECRET });
 * const webhook = await verifier.verify({ body: await request.arrayBuffer(), headers: request.headers });
 * console.log(webhook.id, webhook.payload);
 */
export function createVerifier<Payload = unknown>(options: VerifierOptions<Payload>): Verifier<Payload> {
  checkOptionNames("createVerifier()'s argument", options, OPTION_NAMES);
  const { scheme = standard, schema } = options;
  checkScheme(scheme);
  checkSchema(schema);
  const { toleranceSeconds, now } = windowOf(options, scheme.toleranceSeconds);
  const keyring = createKeyring(scheme, options);

  return {
    scheme,
    async verify(request) {
      const keys = typeof keyring === 'function' ? await keyring() : keyring;
      const message = messageOf(request);
      const { body } = message;
      const header = headerLookup(request.headers);
      const nowMs = now();
      requireOption(Number.isFinite(nowMs), 'now must return a number: the milliseconds since 1970.');

      const claims = scheme.read(header, message);
      const found = matchKey(scheme, keys, claims, message, nowMs);
      const key = found instanceof Promise ? await found : found;
      // These come after the signature, so that their errors describe a request that the sender really made.
      if (claims.bodyHash !== undefined && claims.bodyHash !== (await sha256Hex(body))) {
        throw new WebhookError(
          'body_hash_mismatch',
          'The body does not have the SHA-256 that the sender gave for it. Pass the exact bytes received.',
        );
      }
      const match = { keyId: key.id, signatureVersion: scheme.versions[key.algorithm] ?? key.algorithm, mac: key.mac };
      const webhook = new VerifiedWebhook(scheme, claims, match, body, header);
      const timestampMs = claims.timestampMs ?? webhook.timestamp?.getTime();
      if (timestampMs !== undefined) checkWindow(timestampMs, nowMs, toleranceSeconds);
      return schema ? validate(webhook, schema) : (webhook as Webhook<Payload>);
    },
  };
}
