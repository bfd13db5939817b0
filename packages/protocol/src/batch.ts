// The format in which Hookseal's sender puts several events in one `standard` request.

/** A request is a batch only if its signed id has this form, so an ordinary payload is never mistaken for a batch. */
const BATCH_ID = /^hsbatch_[0-9a-f]{32}$/;
const EVENT_HEAD = /^\{"id":"([\w-]{1,64})",/;
const MAX_HEAD_BYTES = 73;
const RECEIPT = /^accepted=([01]+)$/;

/** The most events in one batch. */
export const MAX_BATCH_EVENTS = 1000;

const [OPENING, CLOSING] = ['{"events":[', ']}'];
const [QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 44, 92, 91, 93, 123, 125];

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

/** An event's id, and the bytes that it has when it is sent alone: a JSON object that is not empty and has no `id`. */
export interface BatchedEvent {
  /** The event's own id. */
  readonly id: string;
  /** Its body, as it would be sent alone. */
  readonly body: Uint8Array;
}

/** Makes the `webhook-id` of a batch. */
export const newBatchId = () => `hsbatch_${crypto.randomUUID().replaceAll('-', '')}`;

/** Whether a `webhook-id` has the form that marks a batch. */
export const isBatchId = (id: string | undefined) => id !== undefined && BATCH_ID.test(id);

/** The body of a batch. Each event's bytes are copied as they are, with its id put in as the first field. */
export function joinBatch(events: readonly BatchedEvent[]): Uint8Array {
  const heads = events.map(({ id }, index) => `${index === 0 ? OPENING : ','}{"id":"${id}",`);
  const size = events.reduce((sum, { body }, index) => sum + (heads[index] as string).length + body.length - 1, 0);
  const joined = new Uint8Array(size + CLOSING.length);
  let at = 0;
  events.forEach(({ body }, index) => {
    at += encoder.encodeInto(heads[index] as string, joined.subarray(at)).written;
    joined.set(body.subarray(1), at);
    at += body.length - 1;
  });
  encoder.encodeInto(CLOSING, joined.subarray(at));
  return joined;
}

/** Undoes `joinBatch()`, byte for byte. Undefined if the body is not laid out as a batch. It does not parse the events. */
export function splitBatch(batch: Uint8Array): BatchedEvent[] | undefined {
  const textAt = (from: number, length: number) => decoder.decode(batch.subarray(from, from + length));
  if (textAt(0, OPENING.length) !== OPENING) return undefined;
  const events: BatchedEvent[] = [];
  for (let at = OPENING.length; events.length < MAX_BATCH_EVENTS; ) {
    const [head, id] = EVENT_HEAD.exec(textAt(at, MAX_HEAD_BYTES)) ?? [];
    const end = endOfObject(batch, at);
    if (head === undefined || id === undefined || end === undefined) return undefined;
    // The bytes are copied, since `slice()` of a Buffer is only a view and the batch's own bytes must stay as they were
    // verified.
    const body = new Uint8Array(batch.subarray(at + head.length - 1, end));
    body[0] = OPEN_OBJECT;
    events.push({ id, body });
    if (batch[end] !== COMMA) return textAt(end, CLOSING.length + 1) === CLOSING ? events : undefined;
    at = end + 1;
  }
  return undefined;
}

/** Finds where a JSON object ends in the bytes, which `JSON.parse()` cannot tell. */
function endOfObject(bytes: Uint8Array, from: number): number | undefined {
  for (let at = from, depth = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) depth++;
    else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && --depth === 0) return at + 1;
  }
  return undefined;
}

/** The body of a failing answer that says which of a batch's events need not be sent again. */
export const writeReceipt = (accepted: readonly boolean[]) => `accepted=${accepted.map(Number).join('')}`;

/** Undefined unless the text is a receipt for exactly `count` events. */
export function readReceipt(text: string | undefined, count: number): boolean[] | undefined {
  const marks = RECEIPT.exec(text?.trim() ?? '')?.[1];
  return marks?.length === count ? [...marks].map((mark) => mark === '1') : undefined;
}
