/** A header's value by lower-case name, with repeats joined by ", " as HTTP joins them. */
export type HeaderLookup = (name: string) => string | undefined;

/** The parts of a request that lie outside its headers. */
export interface Message {
  /** A string stands for its UTF-8 bytes. */
  body: Uint8Array | string;
  /** The public URL, for a scheme that signs it. */
  url?: string | undefined;
  /** The HTTP method. */
  method?: string | undefined;
}

/** An event to sign. */
export interface UnsignedMessage extends Message {
  /** The event's id, the same on each retry. */
  id: string;
  /** The event's type. */
  type?: string | undefined;
  /** The time to sign, in milliseconds since 1970. */
  timestampMs: number;
}
