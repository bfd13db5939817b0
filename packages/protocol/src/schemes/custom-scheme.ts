import { toText } from '../encoding.js';
import { WebhookError } from '../errors.js';
import { checkOptionNames, requireOption } from '../options.js';
import type { DeliveryFacts } from '../provider.js';
import type { CheckedScheme, Proof, UncheckedRequest } from '../scheme.js';
import { FACT_NAMES, factsOf } from './delivery-facts.js';
import { checkSchemeName } from './hmac-declaration.js';

/** A request that is not verified yet. */
export interface CustomRequest {
  /** The bytes as received. */
  readonly body: Uint8Array;
  /** The same as UTF-8 text, for an SDK that takes a string. */
  readonly text: string;
  /** By lower-case name. Some SDKs want `Headers`, so it has their `get()` too. */
  readonly headers: Readonly<Record<string, string>> & { get(name: string): string | null };
  /** The public URL. */
  readonly url: string | undefined;
  /** The HTTP method. */
  readonly method: string | undefined;
  /** The verifier's `secret`, if it has one. With several, `verify` is called for each until one passes. */
  readonly secret: string | undefined;
}

/** What `verify` has found to be authentic. */
export interface CustomEvent {
  /** The same on each retry, and covered by the signature. Without one, an inbox runs every copy. */
  id?: string | number | bigint | null | undefined;
  /** The type that the event is routed by. */
  type?: string | null | undefined;
  /** When this attempt was signed: a Date, or milliseconds since 1970. It must be inside the verifier's window. */
  timestamp?: Date | number | null | undefined;
}

/** The options of `customScheme()`. */
export interface CustomSchemeOptions extends DeliveryFacts {
  /** Names the scheme in errors and in stored events. */
  name: string;
  /** Returns the event's details if the request is authentic. Otherwise it throws, or returns false. */
  verify(request: CustomRequest): CustomEvent | false | Promise<CustomEvent | false>;
}

/**
 * A scheme that verifies with code of your own, such as a provider's SDK. The inbox, routes and worker work as with any.
 *
 * @example
 * const acme = customScheme({
 *   name: 'acme',
 *   async verify({ text, headers }) {
 *     const event = await sdk.webhooks.unwrap(text, headers);
 *     return { id: event.id, type: event.type };
 *   },
 * });
 */
export function customScheme(options: CustomSchemeOptions): CheckedScheme {
  checkOptionNames("customScheme()'s argument", options, ['name', 'verify', ...FACT_NAMES]);
  checkSchemeName(options.name);
  requireOption(typeof options.verify === 'function', 'verify must be a function of ({ body, headers, url }).');
  return {
    name: options.name,
    ...factsOf(options),
    headerNames: [],
    identity: 'signed',
    layout: { id: [], type: [] },
    typeSeparator: '.',
    secret: 'optional',
    checkWith: (secret) => async (request) => {
      let event: unknown;
      try {
        event = await options.verify(customRequest(request, secret));
      } catch (cause) {
        if (cause instanceof WebhookError) throw cause;
        const message = `The ${options.name} scheme's verify() threw. Check its secret, and see this error's cause.`;
        throw new WebhookError('signature_mismatch', message, { cause });
      }
      return event === false || event === null ? undefined : proofOf(event);
    },
  };
}

function customRequest(request: UncheckedRequest, secret: string | undefined): CustomRequest {
  const { body, header, url, method } = request;
  const headers = Object.fromEntries(request.headerNames().map((name) => [name, header(name)]));
  Object.defineProperty(headers, 'get', {
    value: (name: string) => header(name.toLowerCase()) ?? null,
    enumerable: false,
  });
  return {
    body,
    get text() {
      return toText(body);
    },
    headers: headers as CustomRequest['headers'],
    url,
    method,
    secret,
  };
}

/**
 * Whether verify() returned an event. One that forgot to check would return nothing, or an SDK's verdict such as
 * `{ valid: false }`.
 */
function isEvent(result: unknown): boolean {
  if (typeof result !== 'object' || !result || result instanceof Error || result instanceof Response) return false;
  const isEmpty = Object.prototype.toString.call(result) === '[object Object]' && Object.keys(result).length === 0;
  return isEmpty || ['id', 'type', 'timestamp'].some((name) => name in result);
}

function proofOf(event: unknown): Proof {
  requireOption(
    isEvent(event),
    'verify() must return { id, type, timestamp } for an authentic request, or {} if it has none of them.',
  );
  const { id, type, timestamp } = event as CustomEvent;
  requireOption(
    id == null || typeof id === 'string' || typeof id === 'bigint' || Number.isSafeInteger(id),
    "verify()'s id must be a string or a safe integer. A larger number has lost digits, so distinct events would merge.",
  );
  requireOption(type == null || typeof type === 'string', "verify()'s type must be a string.");
  const timestampMs = timestamp?.valueOf();
  requireOption(
    timestampMs === undefined || Number.isFinite(timestampMs),
    "verify()'s timestamp must be a Date, or milliseconds since 1970.",
  );
  return { id: id?.toString() || undefined, type: type || undefined, timestampMs, signatureVersion: 'custom' };
}
