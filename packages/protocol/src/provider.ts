import type { Handshake, Reply } from './handshake.js';
import type { HeaderLookup, Message } from './message.js';
import type { Path } from './payload-path.js';
import type { TimeUnit } from './timestamp.js';

/** How a provider delivers. A receiver takes its defaults from these. What is left out is not known. */
export interface DeliveryFacts {
  /** How long after its first attempt the provider may still retry by itself. 0 if it never does. */
  readonly retrySeconds?: number | undefined;
  /**
   * Whether each retry is signed with a new time. If not, a receiver with an inbox widens its replay window to cover
   * the retries.
   */
  readonly signsAfresh?: boolean | undefined;
  /** For how long a person can have an event sent again. An inbox remembers events for longer than this. */
  readonly resendDays?: number | undefined;
  /** The largest body that the provider sends. */
  readonly maxBodyBytes?: number | undefined;
  /** The default for the verifier's `toleranceSeconds`. */
  readonly toleranceSeconds?: number | undefined;
  /** The statuses that it takes for success, where that is not every 2xx. */
  readonly acceptedStatuses?: readonly number[] | undefined;
}

/** Where the payload holds what no header does. Of several paths, the first that has a value counts. */
export interface PayloadLayout {
  /** Where the event's id is. */
  readonly id: readonly Path[];
  /** Where the event's type is. */
  readonly type: readonly Path[];
  /** What the event is about, such as one subscription. Stored events about one thing run in the order in which they came. */
  readonly subject?: readonly Path[] | undefined;
  /** Added to the type after a dot, as in `issues.opened`. */
  readonly action?: Path | undefined;
  /** Where the signed time is, and its unit. */
  readonly timestamp?: { readonly path: Path; readonly unit: TimeUnit } | undefined;
  /** The type of a payload for which the paths would give none, or the wrong one. */
  typeOf?(payload: unknown): string | undefined;
}

/**
 * Values that together identify one event. Bytes stand for their SHA-256, and an object for its JSON. A key is ignored
 * if any of its parts is undefined.
 */
export type IdentityParts = readonly (string | Uint8Array | object | undefined)[];

/** A verified request, as a scheme sees it. `payload` is as it was sent, whatever a schema makes of it. */
export interface Received {
  /** The event's id, where its format has one. */
  readonly id: string | undefined;
  /** The event's type, where its format has one. */
  readonly type: string | undefined;
  /** The signed time, where the format has one. */
  readonly timestamp: Date | undefined;
  /** The bytes that were verified. */
  readonly body: Uint8Array;
  /** The body as JSON or a form. */
  readonly payload: unknown;
  /** Reads a header, by a name in any letter case. */
  header(name: string): string | undefined;
}

/** One of the events in a batch. */
export interface BatchItem {
  /** The item's own id, if it has one. */
  readonly id?: string | undefined;
  /** The type that the item is routed by. */
  readonly type: string | undefined;
  /** Becomes the item's `webhook.payload`. */
  readonly payload: unknown;
  /**
   * Identifies the event in whichever batch it comes. Without a key, it is identified only by its position in this
   * batch.
   */
  readonly key: IdentityParts | undefined;
  /** What the batch says of this event outside its payload, such as the id of Meta's entry. */
  readonly parent?: Readonly<Record<string, unknown>> | undefined;
}

/** What a receiver knows of a provider, apart from how its requests are verified. */
export interface Provider extends DeliveryFacts {
  /** The scheme's name, such as `stripe`. */
  readonly name: string;
  /** Every header that the format writes or reads, in lower case. */
  readonly headerNames: readonly string[];
  /** Whether `webhook.id` is signed, unsigned but the same on each retry, or absent or unstable. */
  readonly identity: 'signed' | 'unsigned' | 'none';
  /** False where a request can verify although some or all of its body is not signed. Default: true. */
  readonly coversBody?: boolean | undefined;
  /** Set where some requests have no id. An inbox identifies such a request by its signed time and its bytes. */
  readonly idIsOptional?: boolean | undefined;
  /**
   * The keys by which an inbox identifies a request, in place of its id. The request is a duplicate if one with any of
   * these keys has completed. With no keys, it always runs. The last key names the event, and the earlier ones stop a
   * replay.
   */
  keysOf?(request: Received): readonly IdentityParts[];
  /** The events of a request that carries several. Undefined if this one is a single event. */
  itemsOf?(payload: unknown): readonly BatchItem[] | undefined;
  /** Turns the parsed body into `webhook.payload`, where the event is wrapped or encoded. It may throw `invalid_payload`. */
  unwrap?(parsed: unknown, request: Pick<Message, 'body'> & { header: HeaderLookup }): unknown;
  /** Where the payload holds the id, the type and the time. */
  readonly layout: PayloadLayout;
  /** What joins the words of a type: `/` in `orders/create`. Empty if each type is one word, and undefined if there are none. */
  readonly typeSeparator: string | undefined;
  /** The field of a form that holds the event as JSON. */
  readonly formField?: string | undefined;
  /** Whether the request's public URL is signed. */
  readonly needsUrl?: boolean | undefined;
  /** Whether the handshake needs the token that the user gave the provider. */
  readonly needsVerifyToken?: boolean | undefined;
  /** Whether the provider waits for the handler's own answer, so that an event cannot be stored to run later. */
  readonly needsReply?: boolean | undefined;
  /** The answer that acknowledges an event, where an empty 200 will not do. */
  readonly acknowledgement?: Reply | undefined;
  /** How the provider checks an endpoint, if it does. */
  readonly handshake?: Handshake | undefined;
}
