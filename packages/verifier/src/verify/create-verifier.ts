import { checkOptionNames, checkScheme, type Scheme, standard } from '@hookseal/protocol';
import { createAuthenticator } from './authenticate.js';
import type { KeyOptions } from './keyring.js';
import type { WebhookRequest } from './request.js';
import { checkSchema, type PayloadSchema, validate } from './schema.js';
import type { Webhook } from './webhook.js';
import { type WindowOptions, windowOf } from './window.js';

/** The options of `createVerifier()`. */
export interface VerifierOptions<Payload = unknown> extends KeyOptions, WindowOptions {
  /** The wire format. Default: `standard`. */
  scheme?: Scheme | undefined;
  /** Any Standard Schema, such as zod's. It validates the payload and gives it its type. */
  schema?: PayloadSchema<Payload> | undefined;
}

/** What `createVerifier()` returns. */
export interface Verifier<Payload = unknown> {
  /** The scheme that it verifies. */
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
  const authenticate = createAuthenticator(scheme, options, { now, toleranceSeconds, maxAgeSeconds: toleranceSeconds });

  return {
    scheme,
    async verify(request) {
      const found = authenticate(request);
      const webhook = found instanceof Promise ? await found : found;
      return schema ? validate(webhook, schema) : (webhook as Webhook<Payload>);
    },
  };
}
