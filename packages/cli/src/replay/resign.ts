import { randomUUID } from 'node:crypto';
import { isChecked, type Scheme, WebhookError } from '@hookseal/protocol';
import { signRequest } from '@hookseal/verifier/testing';
import { type HeaderPair, headerValue } from '../input/head.js';
import type { ExactRequest } from '../input/saved.js';
import { inspect } from '../listen/inspect.js';
import { classify, idLike, withUniquePadding } from '../probe/event-body.js';
import { joinTarget, splitTarget } from '../relay/destination.js';
import { withLength } from '../relay/headers.js';
import { UsageError } from '../terminal/command.js';
import { withNewIds, withProofOf, withSignedTime, writable } from './body.js';
import { type Delivery, isRepeat } from './repeat.js';

interface Signing {
  scheme: Scheme;
  secret: string[];
  /** Where the request goes, and the app's own `publicUrl` if it has one. Together they give the URL to sign. */
  origin: string;
  publicUrl: string | undefined;
}

const TWILIO_TOKEN = 'i-twilio-idempotency-token';
const FORM_TYPE = 'application/x-www-form-urlencoded';

/**
 * Signs a request afresh, as the same event or as a new one. `request` has lower-case header names and no length.
 * `isRepeat` says whether an inbox that completed the saved request would skip this one.
 */
export async function resign(request: ExactRequest, signing: Signing, asNew: boolean) {
  const { scheme } = signing;
  if (/^(GET|HEAD)$/.test(request.method) && request.body.length > 0) {
    throw new UsageError(`The saved request is a ${request.method} with a body, which cannot be signed.`);
  }
  const idHeader = await idHeaderOf(signing);
  const saved = { ...request, id: idHeader && savedValue(scheme, request.headers, idHeader) };
  const unsigned = asNew ? await asNewEvent(scheme, saved) : saved;
  const signed = await sign(unsigned, signing);
  const id = idHeader && headerValue(signed.headers, idHeader);
  return { request: signed, id, isRepeat: !asNew && (await isRepeat(scheme, saved, { ...signed, id })) };
}

/** Signs a sample to see which header takes the id. This also refuses a secret that cannot sign. */
async function idHeaderOf({ scheme, secret, origin }: Signing): Promise<string | undefined> {
  const id = randomUUID();
  const { headers } = await signRequest({ scheme, secret, id, url: origin }).catch((error) => {
    if (!(error instanceof WebhookError && error.message.includes('is a public key'))) throw error;
    throw new UsageError(
      `A public key cannot sign in the ${scheme.name} scheme. Pass a private key of your own, and give the app its public key.`,
    );
  });
  return Object.keys(headers).find((name) => headers[name] === id);
}

async function asNewEvent<Saved extends Delivery>(scheme: Scheme, saved: Saved): Promise<Saved> {
  const contentType = headerValue(saved.headers, 'content-type');
  const renamed = {
    ...saved,
    id: saved.id && String(idLike(saved.id)),
    headers: saved.headers.map(([name, value]): HeaderPair => [name, name === TWILIO_TOKEN ? randomUUID() : value]),
    body: withNewIds(scheme, saved.body, contentType),
  };
  const isNew = async (event: Saved) =>
    !(await isRepeat(scheme, saved, { ...event, body: withSignedTime(scheme, event.body, contentType, Date.now()) }));
  if (await isNew(renamed)) return renamed;
  // An inbox identifies some events only by their bytes, so the body is padded to make it a new one.
  const padded = { ...renamed, body: withUniquePadding(classify(renamed.body, contentType)).bytes };
  if (await isNew(padded)) return padded;
  throw new UsageError(
    `--new cannot rename this ${scheme.name} event: an inbox knows it by its content, or its id is in a body that is not plain ` +
      'JSON or a form. Edit the saved body, or give the app an empty inbox.',
  );
}

async function sign(request: ExactRequest & Delivery, signing: Signing): Promise<ExactRequest> {
  const { scheme, secret } = signing;
  const { method, id } = request;
  const contentType = headerValue(request.headers, 'content-type');
  const timestamp = Date.now();
  if (scheme.name === 'mailgun') writable(scheme, request.body, contentType);
  const unsigned = withSignedTime(scheme, request.body, contentType, timestamp);

  const { path, parameters } = splitTarget(request.target);
  const hashName = isChecked(scheme) ? undefined : scheme.bodyHashParameter;
  const target = joinTarget(
    path,
    parameters.filter((parameter) => !hashName || !parameter.startsWith(`${hashName}=`)),
  );
  const url = scheme.needsUrl ? await urlSeenByApp(target, signing) : undefined;
  const signed = await signRequest({
    scheme,
    secret,
    id,
    timestamp,
    method,
    url,
    body: /^(GET|HEAD)$/.test(method) ? undefined : unsigned,
    headers: { 'content-type': unsigned.length === 0 ? FORM_TYPE : (contentType?.toLowerCase() ?? 'application/json') },
  });
  const body = withProofOf(Buffer.from(signed.body), unsigned);
  const proof = Object.entries(signed.headers).filter(([name]) => name !== 'content-type');
  return {
    method,
    // Signing may have added the body's hash to the query.
    target: signed.url ? joinTarget(path, splitTarget(signed.url).parameters) : target,
    headers: withLength(withProof(scheme, request.headers, proof), method, body),
    body,
  };
}

/** The URL comes from a real receiver, so that --public-url means exactly what the app's `publicUrl` means. */
async function urlSeenByApp(target: string, { scheme, origin, publicUrl }: Signing): Promise<string | undefined> {
  const request = { method: 'POST', target: origin + target, headers: [], body: Buffer.alloc(0) };
  return (await inspect(request, { scheme, secret: undefined, publicUrl }, Date.now())).url;
}

/** The other name under which a provider sends a header that we sign. An app may read either. */
function otherNameOf(scheme: Scheme, name: string): string | undefined {
  const pairs: Record<string, string> = { 'idempotency-key': 'webhook-id', 'x-request-uuid': 'x-request-id' };
  const other = pairs[name] ?? name.replace(/^webhook-/, 'svix-').replace(/^x-shopify-/, 'shopify-');
  return other !== name && scheme.headerNames.includes(other) ? other : undefined;
}

/** The saved value of a header, under either of its names. */
function savedValue(scheme: Scheme, saved: HeaderPair[], name: string): string | undefined {
  return headerValue(saved, name) ?? headerValue(saved, otherNameOf(scheme, name) ?? name);
}

/** The saved headers, with the new signature headers in place of all the old ones. */
function withProof(scheme: Scheme, saved: HeaderPair[], proof: HeaderPair[]): HeaderPair[] {
  const fresh = new Map(proof);
  for (const [name, value] of proof) {
    const other = otherNameOf(scheme, name);
    if (other && headerValue(saved, other) !== undefined) fresh.set(other, value);
  }
  const isOldProof = (name: string) => scheme.headerNames.includes(name) && /signature|key-id|gitlab-token/.test(name);
  return [...saved.filter(([name]) => !fresh.has(name) && !isOldProof(name)), ...fresh];
}
