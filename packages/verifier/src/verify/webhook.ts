import {
  type Claims,
  type HeaderLookup,
  type Scheme,
  toBytes,
  type VerifyingKey,
  WebhookError,
} from '@hookseal/protocol';
import { idIn, timeIn, typeIn } from './layout.js';
import { INVALID_JSON, parsePayload } from './payload.js';

/** A request whose signature has been verified. */
export interface Webhook<Payload = unknown> {
  /** The event's id, where the format has one. `scheme.identity` says how far it can be trusted. */
  readonly id: string | undefined;
  readonly type: string | undefined;
  /** The signed time, or undefined when the format signs none. */
  readonly timestamp: Date | undefined;
  /** The id of the key that matched, as given in `keys`. */
  readonly keyId: string | undefined;
  /** The version of the signature that matched, such as `v1` or `v1a`. */
  readonly signatureVersion: string;
  /** The bytes that were verified. */
  readonly body: Uint8Array;
  /**
   * The body as JSON or a form, parsed on first read; undefined for any other body. Reading it throws
   * `invalid_payload` when the body is declared as JSON and is not.
   */
  readonly payload: Payload;
  /** Any header of the request, by a name in any letter case. Most headers are not signed. */
  header(name: string): string | undefined;
}

/** Which signature was found good. */
interface Match {
  keyId?: string | undefined;
  signatureVersion: string;
  mac?: VerifyingKey['mac'];
}

const UNPARSED = Symbol('unparsed');

// A class, because getters on a prototype cost nothing per request.
export class VerifiedWebhook implements Webhook {
  readonly timestamp: Date | undefined;
  readonly keyId: string | undefined;
  readonly signatureVersion: string;
  readonly #scheme: Scheme;
  readonly #claims: Claims;
  readonly #header: HeaderLookup;
  readonly #mac: Match['mac'];
  #body: Uint8Array | string;
  #payload: unknown = UNPARSED;
  /** A schema's output. `id` and `type` are still read from what was sent. */
  #validated: unknown = UNPARSED;

  constructor(scheme: Scheme, claims: Claims, match: Match, body: Uint8Array | string, header: HeaderLookup) {
    this.keyId = match.keyId;
    this.signatureVersion = match.signatureVersion;
    this.#scheme = scheme;
    this.#claims = claims;
    this.#header = header;
    this.#mac = match.mac;
    this.#body = body;
    const { timestamp } = scheme.layout;
    const timestampMs = timestamp ? timeIn(this.#parse(), timestamp) : claims.timestampMs;
    this.timestamp = timestampMs === undefined ? undefined : new Date(timestampMs);
  }

  static withPayload<Payload>(webhook: Webhook, payload: Payload): Webhook<Payload> {
    (webhook as VerifiedWebhook).#validated = payload;
    return webhook as Webhook<Payload>;
  }

  static handshakeReply(webhook: Webhook) {
    const verified = webhook as VerifiedWebhook;
    return verified.#scheme.handshake?.signed?.(verified.#parse(), verified.#mac);
  }

  get id(): string | undefined {
    return idIn(this.#scheme.layout, this.#claims, () => this.#parse());
  }

  get type(): string | undefined {
    return typeIn(this.#scheme.layout, this.#claims, () => this.#parse());
  }

  get body(): Uint8Array {
    const bytes = toBytes(this.#body);
    this.#body = bytes;
    return bytes;
  }

  get payload(): unknown {
    if (this.#validated !== UNPARSED) return this.#validated;
    const payload = this.#parse();
    if (payload !== INVALID_JSON) return payload;
    throw new WebhookError(
      'invalid_payload',
      'The signature is valid, but the body is not the UTF-8 JSON that its content type declares. Read webhook.body.',
    );
  }

  header(name: string): string | undefined {
    return this.#header(name.toLowerCase());
  }

  /** JSON.stringify skips inherited getters, so a webhook put on a queue would lose its id and payload. */
  toJSON() {
    const { id, type, timestamp, keyId, signatureVersion, payload } = this;
    return { id, type, timestamp, keyId, signatureVersion, payload };
  }

  #parse(): unknown {
    if (this.#payload === UNPARSED)
      this.#payload = parsePayload(this.#body, () => this.#header('content-type'), this.#scheme.formField);
    return this.#payload;
  }
}
