import {
  type BatchItem,
  type HeaderLookup,
  type Provider,
  type Received,
  toBytes,
  type VerifyingKey,
  WebhookError,
} from '@hookseal/protocol';
import { idIn, type Stated, timeIn, typeIn } from './layout.js';
import { INVALID_JSON, parsePayload } from './payload.js';

/** Where an item stands in its batch. */
export interface BatchPlace {
  /** The whole request's payload. */
  readonly payload: unknown;
  /** The item's position in the batch, from 0. */
  readonly index: number;
  /** For Meta: `object`, and the `id` and `time` of the item's entry. */
  readonly parent: Readonly<Record<string, unknown>> | undefined;
}

/** A request whose signature has been verified. */
export interface Webhook<Payload = unknown> {
  /** The event's id, where the format has one. `scheme.identity` says how far it can be trusted. */
  readonly id: string | undefined;
  /** The event's type, where its format has one. */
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
   * `invalid_payload` when the body is declared as JSON and is not. An integer past 2^53 is a string of its digits.
   */
  readonly payload: Payload;
  /** Set when this is one item of a batch. `payload`, `id` and `type` are then the item's, and `body` the whole request's. */
  readonly batch?: BatchPlace | undefined;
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
const NO_PATHS = { id: [], type: [] };

// The values that need parsing are getters, so that a caller who wants only the bytes does not pay for it. They are the
// object's own, so that a spread keeps them, and all objects share the functions, so that V8 keeps one shape.
export class VerifiedWebhook implements Webhook {
  declare readonly id: string | undefined;
  declare readonly type: string | undefined;
  declare readonly payload: unknown;
  declare readonly body: Uint8Array;
  readonly timestamp: Date | undefined;
  readonly keyId: string | undefined;
  readonly signatureVersion: string;
  declare batch?: BatchPlace;
  /** Every object has this method. It adds an enumerable getter in less time than `Object.defineProperty()` takes. */
  declare private __defineGetter__: (name: keyof Webhook, get: () => unknown) => void;
  readonly header = (name: string) => this.#header(name.toLowerCase());
  readonly #scheme: Provider;
  readonly #stated: Stated;
  readonly #header: HeaderLookup;
  readonly #mac: Match['mac'];
  #body: Uint8Array | string;
  #payload: unknown = UNPARSED;
  /** A schema's output. `id` and `type` are still read from what was sent. */
  #validated: unknown = UNPARSED;

  static readonly #id = own((self) => idIn(self.#scheme.layout, self.#stated, () => self.#parse()));
  static readonly #type = own((self) => typeIn(self.#scheme.layout, self.#stated, () => self.#parse()));
  static readonly #bytes = own((self) => (self.#body = toBytes(self.#body)));
  static readonly #checkedPayload = own((self) => {
    if (self.#validated !== UNPARSED) return self.#validated;
    const payload = self.#parse();
    if (payload !== INVALID_JSON) return payload;
    throw new WebhookError(
      'invalid_payload',
      'The signature is valid, but the body is not the UTF-8 JSON that its content type declares. Read webhook.body.',
    );
  });

  constructor(scheme: Provider, stated: Stated, match: Match, body: Uint8Array | string, header: HeaderLookup) {
    this.keyId = match.keyId;
    this.signatureVersion = match.signatureVersion;
    this.#scheme = scheme;
    this.#stated = stated;
    this.#header = header;
    this.#mac = match.mac;
    this.#body = body;
    const { timestamp } = scheme.layout;
    const timestampMs = timestamp ? timeIn(this.#parse(), timestamp) : stated.timestampMs;
    this.timestamp = timestampMs === undefined ? undefined : new Date(timestampMs);
    if (typeof body === 'string') this.__defineGetter__('body', VerifiedWebhook.#bytes);
    else this.body = body;
    if (stated.id === undefined) this.__defineGetter__('id', VerifiedWebhook.#id);
    else this.id = stated.id;
    this.__defineGetter__('type', VerifiedWebhook.#type);
    this.__defineGetter__('payload', VerifiedWebhook.#checkedPayload);
  }

  static withPayload<Payload>(webhook: Webhook, payload: Payload): Webhook<Payload> {
    (webhook as VerifiedWebhook).#validated = payload;
    return webhook as Webhook<Payload>;
  }

  /** Not read from `timestamp` alone, which is an invalid Date for a time that is far enough off. */
  static signedMs(webhook: VerifiedWebhook): number | undefined {
    return webhook.#stated.timestampMs ?? webhook.timestamp?.getTime();
  }

  static handshakeReply(webhook: Webhook) {
    const verified = webhook as VerifiedWebhook;
    return verified.#scheme.handshake?.signed?.(verified.#parse(), verified.#mac);
  }

  /** The request as it was sent, for its scheme to read. */
  static received(webhook: Webhook): Received {
    const { id, type, timestamp, body, header } = webhook;
    const payload = (webhook as VerifiedWebhook).#parse();
    return { id, type, timestamp, body, header, payload: payload === INVALID_JSON ? undefined : payload };
  }

  /** One item of a batch, as a webhook of its own. */
  static item(webhook: Webhook, { id, type, payload, parent }: BatchItem, index: number): Webhook {
    const whole = webhook as VerifiedWebhook;
    const stated = { id, type, timestampMs: whole.timestamp?.getTime() };
    const item = new VerifiedWebhook({ ...whole.#scheme, layout: NO_PATHS }, stated, whole, whole.body, whole.#header);
    item.#payload = payload;
    item.batch = { payload: whole.#parse(), index, parent };
    return item;
  }

  /** Without the bytes, which would be written out as an object of numbers. */
  toJSON() {
    const { id, type, timestamp, keyId, signatureVersion, payload } = this;
    return { id, type, timestamp, keyId, signatureVersion, payload };
  }

  #parse(): unknown {
    if (this.#payload !== UNPARSED) return this.#payload;
    const { formField, unwrap } = this.#scheme;
    const parsed = parsePayload(this.#body, () => this.#header('content-type'), formField);
    const isWrapped = unwrap && parsed !== INVALID_JSON;
    this.#payload = isWrapped ? unwrap(parsed, { body: this.#body, header: this.#header }) : parsed;
    return this.#payload;
  }
}

function own(read: (webhook: VerifiedWebhook) => unknown) {
  return function (this: VerifiedWebhook) {
    return read(this);
  };
}
