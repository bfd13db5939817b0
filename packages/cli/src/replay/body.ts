import type { Path, Scheme } from '@hookseal/protocol';
import { type Body, classify, editPayload, idLike, withTime } from '../probe/event-body.js';
import { editJson, isJson, setAt, valueAt } from '../probe/json-text.js';
import { UsageError } from '../terminal/command.js';

/**
 * The paths of ids that a scheme's `keysOf` or `itemsOf` reads, and that its `layout` does not name. In a batch, each
 * item has one.
 */
const OTHER_IDS: Record<string, Path[]> = {
  hubspot: [['eventId'], ['callbackId']],
  sendgrid: [['sg_event_id']],
  supabase: [['metadata', 'uuid']],
  // A token is used up by its first request, so a new event needs its own.
  mailgun: [['signature', 'token'], ['token']],
};

/** The body, with a new id wherever its payload holds one. It is the same bytes if there is none. */
export function withNewIds(scheme: Scheme, bytes: Buffer, contentType: string | undefined): Buffer {
  let isChanged = false;
  const edited = editPayload(scheme, classify(bytes, contentType), (payload) => {
    // In a Zendesk trigger's body, `id` is the ticket's.
    const isZendeskEvent =
      scheme.name === 'zendesk' && String(valueAt(payload, ['type'])).startsWith('zen:event-type:');
    const paths = [...scheme.layout.id, ...(OTHER_IDS[scheme.name] ?? []), ...(isZendeskEvent ? [['id']] : [])];
    for (const event of Array.isArray(payload) ? payload : [payload]) {
      for (const path of paths.filter((path) => valueAt(event, path) !== undefined)) {
        setAt(event, path, idLike(valueAt(event, path)));
        isChanged = true;
      }
    }
  });
  return isChanged ? edited.bytes : bytes;
}

/** The body with the time of signing, where the scheme keeps that in the payload. */
export function withSignedTime(scheme: Scheme, bytes: Buffer, contentType: string | undefined, nowMs: number): Buffer {
  if (!scheme.layout.timestamp) return bytes;
  return withTime(scheme, writable(scheme, bytes, contentType), nowMs).bytes;
}

/** Throws if the scheme must write its proof into the body, and the body is of a kind that cannot be edited. */
export function writable(scheme: Scheme, bytes: Buffer, contentType: string | undefined): Body {
  const body = classify(bytes, contentType);
  if (body.kind !== 'opaque') return body;
  throw new UsageError(
    `The ${scheme.name} scheme keeps part of its proof in the body, so replay needs plain JSON or a URL-encoded form. ` +
      'This body is compressed, multipart or something else.',
  );
}

/**
 * Copies into the unsigned body only the values that signing changed. The signed body cannot be used as it is, because
 * the scheme read it with JSON.parse, which rounds long numbers.
 */
export function withProofOf(signed: Buffer, unsigned: Buffer): Buffer {
  const text = unsigned.toString();
  if (signed.equals(unsigned) || !isJson(text)) return signed;
  const copyChanges = (payload: object, before: unknown, after: unknown, path: Path) => {
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    if (typeof before !== 'object' || typeof after !== 'object' || !before || !after)
      return setAt(payload, path, after);
    for (const name of Object.keys({ ...before, ...after })) {
      copyChanges(payload, Object(before)[name], Object(after)[name], [...path, name]);
    }
  };
  return Buffer.from(
    editJson(text, (payload) => copyChanges(payload, JSON.parse(text), JSON.parse(signed.toString()), [])),
  );
}
