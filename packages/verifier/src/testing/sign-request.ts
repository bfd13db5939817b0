import {
  checkOptionNames,
  checkScheme,
  createSigner,
  isChecked,
  requireOption,
  type Scheme,
  secretText,
  sha256Hex,
  standard,
  toBytes,
  type UnsignedMessage,
} from '@hookseal/protocol';
import { type BodyOptions, eventBody, FORM_TYPE } from './event-body.js';
import type { StandIn } from './stand-in.js';

/** The options of `signRequest()`. */
export interface SignRequestOptions extends BodyOptions {
  /** Default: `standard`. */
  scheme?: Scheme | undefined;
  /**
   * The shared secret, the private key that `generateKey()` made, or a stand-in for a provider that keeps its own keys.
   * Several secrets sign side by side where there is room.
   */
  secret: string | readonly string[] | StandIn;
  /** A Date, or milliseconds since 1970. Default: now. */
  timestamp?: Date | number | undefined;
  /** The public URL. Required where the scheme signs it. */
  url?: string | URL | undefined;
  /** Default: `POST`. */
  method?: string | undefined;
  /** Added last, so they replace the generated headers. */
  headers?: Readonly<Record<string, string>> | undefined;
}

/** Fits `fetch(url, signed)`, `new Request(url, signed)` and `verifier.verify(signed)`. */
export interface SignedRequest<Body = string> {
  /** The HTTP method. */
  method: string;
  /** The URL to call. For a JSON body, Twilio adds the body's hash to it. */
  url: string | undefined;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** The body that was signed. */
  body: Body;
}

/** Bytes are sent as bytes, and any other body as text. */
export type SentBody<Given> = Given extends Uint8Array | ArrayBuffer ? Uint8Array<ArrayBuffer> : string;

const OPTION_NAMES = ['scheme', 'secret', 'body', 'form', 'id', 'type', 'timestamp', 'url', 'method', 'headers'];

/**
 * Signs a request as the provider would. It sends nothing.
 *
 * @example
 * await fetch(url, await signRequest({ scheme: stripe, secret, body: { id: 'evt_1', type: 'invoice.paid' } }));
 */
export async function signRequest<Given = string>(
  options: SignRequestOptions & { body?: Given },
): Promise<SignedRequest<SentBody<Given>>> {
  checkOptionNames("signRequest()'s argument", options, OPTION_NAMES);
  const { scheme = standard, secret, type, method = 'POST', timestamp = Date.now() } = options;
  checkScheme(scheme);
  requireOption(
    !scheme.needsUrl || options.url,
    `The ${scheme.name} scheme signs the URL. Pass \`url\`: the public one, as the receiver knows it.`,
  );
  const event = { id: options.id ?? `msg_${crypto.randomUUID()}`, timestampMs: timestamp.valueOf() };
  const bodiless = /^(GET|HEAD)$/i.test(method);
  const { body, contentType } = eventBody(scheme.layout, bodiless ? { form: {}, ...options } : options, event);
  const extra = Object.fromEntries(new Headers(options.headers));
  const isForm = (extra['content-type'] ?? contentType).startsWith(FORM_TYPE);
  const url = options.url && (isForm ? String(options.url) : await withBodyHash(scheme, String(options.url), body));
  const signed = await sign(scheme, secret, { ...event, type, body, url, method });
  const headers = { 'content-type': contentType, ...signed.headers, ...extra };
  const sent = signed.body ?? body;
  return { method, url, headers, body: (typeof body === 'string' ? sent : toBytes(sent)) as SentBody<Given> };
}

const isStandIn = (secret: unknown): secret is StandIn => 'sign' in Object(secret);

async function sign(scheme: Scheme, given: SignRequestOptions['secret'], message: UnsignedMessage) {
  if (isStandIn(given)) return given.sign(scheme, message);
  requireOption(!('boundTo' in scheme), `The ${scheme.name} scheme has no secret. Pass createStandIn()'s result.`);
  const secrets = [given].flat();
  if (!isChecked(scheme)) {
    const signer = createSigner({ scheme, keys: secrets.map((secret) => ({ secret })) });
    return { headers: await signer.sign(message), body: undefined };
  }
  requireOption(
    scheme.sign,
    `The ${scheme.name} scheme only verifies. Sign the request with its provider's own tools.`,
  );
  return scheme.sign(message, secretText(secrets[0], 'secret'));
}

async function withBodyHash(scheme: Scheme, url: string, body: string | Uint8Array) {
  const name = isChecked(scheme) ? undefined : scheme.bodyHashParameter;
  if (name === undefined || url.includes(`${name}=`)) return url;
  const hash = await sha256Hex(body);
  return url.replace(/(?=#)|$/, `${url.includes('?') ? '&' : '?'}${name}=${hash}`);
}
