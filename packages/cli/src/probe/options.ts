import { validateHeaderName, validateHeaderValue } from 'node:http';
import {
  checkOptionNames,
  checkScheme,
  createSigner,
  isBytes,
  isChecked,
  requireOption,
  type Scheme,
  toBytes,
  WebhookError,
  type WireScheme,
} from '@hookseal/protocol';
import { schemeNamed } from '../input/scheme-name.js';

/** The options of `probe()`. */
export interface ProbeOptions {
  /** Where the receiver listens. Credentials in it are sent as Basic authentication. */
  url: string | URL;
  /** The receiver's secret, or the private key of its public key. */
  secret: string;
  /** A scheme or its name. Default: `standard`. */
  scheme?: Scheme | string | undefined;
  /** An event that the receiver accepts. Default: one of type `hookseal.probe`. */
  body?: Uint8Array | string | undefined;
  /** Sent with every request, such as `authorization` or GitHub's `x-github-event`. */
  headers?: Readonly<Record<string, string>> | undefined;
  /** For a scheme that signs the URL: the origin or URL that the receiver believes it has. */
  publicUrl?: string | undefined;
  /** The receiver's replay window. Default: the scheme's own, or 300. */
  toleranceSeconds?: number | undefined;
  /** For each request. Default: 10. */
  timeoutSeconds?: number | undefined;
}

/** The options, checked and with their defaults. */
export interface ProbeSettings {
  url: URL;
  signedUrl: string;
  secret: string;
  scheme: WireScheme;
  body: Uint8Array | undefined;
  headers: Record<string, string>;
  toleranceSeconds: number;
  /** The age past which any receiver must refuse a signed time. */
  maxAgeSeconds: number;
  timeoutSeconds: number;
}

const NAMES = ['url', 'secret', 'scheme', 'body', 'headers', 'publicUrl', 'toleranceSeconds', 'timeoutSeconds'];
const MAX_BODY_MIB = 25;
const MAX_TOLERANCE_SECONDS = 365 * 86_400;
const MAX_TIMEOUT_SECONDS = 600;

export function settingsOf(options: ProbeOptions): ProbeSettings {
  checkOptionNames("probe()'s argument", options, NAMES);
  const { secret, body, timeoutSeconds = 10 } = options;
  const scheme = schemeOf(options.scheme ?? 'standard');
  const { toleranceSeconds = scheme.toleranceSeconds ?? 300 } = options;
  const url = httpUrl('url', options.url);
  checkSecret(scheme, secret);
  checkSeconds('toleranceSeconds', toleranceSeconds, MAX_TOLERANCE_SECONDS);
  checkSeconds('timeoutSeconds', timeoutSeconds, MAX_TIMEOUT_SECONDS);
  requireOption(
    body === undefined || typeof body === 'string' || isBytes(body),
    'body must be text or bytes. Serialise an object with JSON.stringify().',
  );
  const bytes = body === undefined ? undefined : toBytes(body);
  requireOption((bytes?.length ?? 0) <= MAX_BODY_MIB * 2 ** 20, `body is over ${MAX_BODY_MIB} MiB. Use a smaller one.`);
  const signedUrl = signedUrlOf(url, options.publicUrl);
  const headers = headersOf(options.headers ?? {});
  const maxAgeSeconds = options.toleranceSeconds ?? toleranceSeconds + retryAllowanceSeconds(scheme);
  return { url, signedUrl, secret, scheme, body: bytes, headers, toleranceSeconds, maxAgeSeconds, timeoutSeconds };
}

function schemeOf(given: Scheme | string): WireScheme {
  const scheme = typeof given === 'string' ? schemeNamed(given) : given;
  checkScheme(scheme);
  if (!isChecked(scheme)) return scheme;
  const advice =
    scheme.name === 'gitlab'
      ? 'With a signing token, probe it as the standard scheme.'
      : 'Test the receiver with signRequest() or hookseal sign.';
  throw new WebhookError(
    'invalid_option',
    `The ${scheme.name} scheme cannot be probed: the checks are for a signature that is always in a header. ${advice}`,
  );
}

/**
 * The extra age that a signed time may have. A receiver with an inbox is right to accept a provider's last retry, which
 * may still carry the first signature.
 */
function retryAllowanceSeconds({ signsAfresh, retrySeconds = 0 }: WireScheme): number {
  return signsAfresh ? 0 : 2 * retrySeconds;
}

function checkSecret(scheme: WireScheme, secret: string): void {
  try {
    createSigner({ scheme, keys: [{ secret }] });
  } catch (error) {
    if (!(error instanceof WebhookError)) throw error;
    throw new WebhookError(error.code, error.message.replace('keys[0].secret', 'secret'));
  }
}

function checkSeconds(name: string, value: number, max: number): void {
  requireOption(Number.isFinite(value) && value > 0 && value <= max, `${name} must be above 0 and at most ${max}.`);
}

function httpUrl(name: string, given: string | URL): URL {
  const text = String(given).trim();
  requireOption(
    /^https?:\/\//i.test(text) && URL.parse(text) !== null,
    `${name} must be a whole http or https URL, such as http://localhost:3000/hooks.`,
  );
  return new URL(text);
}

/** Reads `publicUrl` as the receiver's option of that name does. */
function signedUrlOf(url: URL, publicUrl: string | undefined): string {
  if (publicUrl === undefined) return url.origin + url.pathname + url.search;
  const { pathname, search } = httpUrl('publicUrl', publicUrl);
  // The URL is used as typed, because new URL() would drop a default port and add a slash, and both are signed.
  const base = String(publicUrl)
    .trim()
    .replace(/[?#].*/s, '');
  const keepsPath = pathname === '/' && url.pathname !== '/';
  return (keepsPath ? base.replace(/\/$/, '') + url.pathname : base) + (url.search || search);
}

function headersOf(given: Readonly<Record<string, string>>): Record<string, string> {
  try {
    const headers = Object.fromEntries(new Headers(given));
    for (const [name, value] of Object.entries(headers)) {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    }
    // These headers are dropped, because a captured request's length and encoding would not fit the bodies that the
    // probe sends.
    const { 'content-length': _length, 'transfer-encoding': _encoding, ...rest } = headers;
    return rest;
  } catch {
    throw new WebhookError('invalid_option', 'headers must map HTTP header names to single lines of Latin-1 text.');
  }
}
