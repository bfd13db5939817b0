import { randomUUID } from 'node:crypto';
import { requireOption, type Signature, type WireScheme } from '@hookseal/protocol';
import { signRequest } from '@hookseal/verifier/testing';
import { type Body, contentTypeOf, freshBody, PROBE_TYPE, withTime, withUniquePadding } from './event-body.js';
import type { ProbeSettings } from './options.js';

type Envelope = Parameters<WireScheme['write']>[0];

export interface ProbeRequest {
  /** The query to send, which a scheme may have added to. */
  search: string;
  headers: Record<string, string>;
  body: Body;
}

/** A valid request for a new event, with the parts from which a check builds its own. */
export interface Draft {
  request: ProbeRequest;
  envelope: Envelope;
  good: Signature;
  /** A well-formed signature that is valid for no request. */
  wrong: Signature;
  signatureHeader: string;
  /** The request with other headers, not signed again. */
  rewrite(signatures: [Signature, ...Signature[]], changes?: Envelope): ProbeRequest;
  /** Whether the field travels in a header and is signed. */
  signs(field: 'id' | 'timestamp'): boolean;
}

export interface DraftOptions {
  offsetSeconds?: number;
  /** Text to sign in place of the real time. */
  timeText?: string;
  /** Text for the default body. */
  note?: string;
  respell?(body: Body): Body;
  signedUrl?: string;
}

/**
 * Signs a new event. With `padded`, padding makes the user's body unique, for a scheme that has no id to tell copies
 * apart.
 */
export async function draftFor(settings: ProbeSettings, padded: boolean, options: DraftOptions = {}): Promise<Draft> {
  const { scheme, secret } = settings;
  const { offsetSeconds = 0, timeText, respell = (same) => same, signedUrl = settings.signedUrl } = options;
  const timestamp = Math.round(Date.now() + offsetSeconds * 1000);
  const event = withTime(scheme, freshBody(settings, options.note), timeText ?? timestamp);
  const body = respell(padded ? withUniquePadding(event) : event);
  const shared = {
    'content-type': contentTypeOf(body),
    'user-agent': 'hookseal-probe',
    accept: '*/*',
    ...settings.headers,
  };
  const id = scheme.identity === 'signed' ? `msg_${randomUUID().replaceAll('-', '')}` : randomUUID();

  async function sign(content: WireScheme['content'], type: string) {
    const written: Parameters<WireScheme['write']>[] = [];
    const timed = (envelope: Envelope) =>
      timeText && envelope.timestamp ? { ...envelope, timestamp: timeText } : envelope;
    const recording: WireScheme = {
      ...scheme,
      envelope: async (message) => timed(await scheme.envelope(message)),
      content,
      write(...parts) {
        written.push(parts);
        return {};
      },
    };
    const headers = { 'content-type': shared['content-type'] };
    const message = { id, type, timestamp, headers, body: body.bytes, url: signedUrl };
    const { url = signedUrl } = await signRequest({ scheme: recording, secret, ...message });
    const [[envelope, [signature]]] = written as [Parameters<WireScheme['write']>];
    return { envelope, signature, url };
  }

  const decoy = await sign(() => [randomUUID()], PROBE_TYPE);
  const wrong = decoy.signature;
  const headerOf = (changes: Envelope, signature = wrong) =>
    changedHeader(scheme.write(decoy.envelope, [wrong]), scheme.write({ ...decoy.envelope, ...changes }, [signature]));
  // The header that holds the event's type may be signed, so the user's value for it is passed to the signer.
  const type = settings.headers[headerOf({ type: 'other' }) ?? ''] ?? PROBE_TYPE;
  const { envelope, signature: good, url } = await sign((...parts) => scheme.content(...parts), type);
  const signatureHeader = headerOf({}, good);
  requireOption(signatureHeader, `The ${scheme.name} scheme writes no signature header. Check its write().`);

  const search = scheme.needsUrl ? new URL(url).search : settings.url.search;
  const ownNames = Object.keys(scheme.write(envelope, [good]));
  const extra = Object.fromEntries(Object.entries(shared).filter(([name]) => !ownNames.includes(name)));
  const rewrite: Draft['rewrite'] = (signatures, changes) => {
    const own = Object.entries(scheme.write({ ...envelope, ...changes }, signatures)).filter(([, value]) => value);
    return { search, body, headers: { ...extra, ...Object.fromEntries(own) } };
  };
  const contentOf = (changes: Envelope) =>
    String(scheme.content({ ...envelope, ...changes }, { body: '', url, method: 'POST' }));
  const signs: Draft['signs'] = (field) => Boolean(envelope[field]) && contentOf({}) !== contentOf({ [field]: '1' });
  return { request: rewrite([good]), envelope, good, wrong, signatureHeader, rewrite, signs };
}

function changedHeader(before: Record<string, string>, after: Record<string, string>): string | undefined {
  return Object.keys(after).find((name) => after[name] !== before[name]);
}
