import type { PostResult } from '../egress/egress.js';
import { MAX_BODY_BYTES } from '../egress/exchange.js';
import { DAY_SECONDS } from '../model/fields.js';
import { isSuccess } from '../policy/breaker.js';
import { redact } from './redact.js';

/** Few servers take a longer header. */
const TOKEN = /^[\x20-\x7e]{1,16384}$/;
const ERROR_CODE = /^[\w.-]{1,64}$/;
const LIFETIME_SECONDS = { least: 1, unstated: 600, most: DAY_SECONDS };

export interface Granted {
  token: string;
  lifetimeMs: number;
}

export interface Denied {
  /** This never has a status, because a token server's 410 or 400 says nothing about the endpoint or the event. */
  failure: Omit<PostResult, 'durationMs' | 'status'>;
  /** OAuth's `error`. */
  code?: string;
}

export const tokenFailure = (why: string) =>
  ({ code: 'token_failed', message: `No OAuth2 token could be had. ${why}` }) as const;

function readObject(body: Buffer | undefined): Record<string, unknown> {
  try {
    return Object(JSON.parse(String(body).trim()));
  } catch {
    return {};
  }
}

function lifetimeMsOf(expiresIn: unknown): number {
  const seconds = typeof expiresIn === 'number' || typeof expiresIn === 'string' ? Number(expiresIn) : 0;
  const { least, unstated, most } = LIFETIME_SECONDS;
  // Some servers write 0 or -1 for a token that does not expire.
  return 1000 * (seconds > 0 ? Math.min(Math.max(seconds, least), most) : unstated);
}

/** Of the server's words only the error code is passed on, since its description may quote the secret. */
export function readTokenResponse(result: PostResult, clientSecret: string): Granted | Denied {
  const { status = 0, error, body, remoteAddress, retryAfter } = result;
  const deny = (why: string, code?: string): Denied => ({
    failure: { error: tokenFailure(why), remoteAddress, retryAfter, wasSilent: error?.code === 'timeout' },
    code,
  });
  if (error?.code === 'aborted') return { failure: { error } };
  if (error) return deny(`The request to oauth2.tokenUrl ended in ${error.code}: ${error.message}`);

  const { access_token: token, token_type: type, expires_in: expiresIn, error: named } = readObject(body);
  if (isSuccess(status) && typeof token === 'string') {
    if (type && (typeof type !== 'string' || type.toLowerCase() !== 'bearer'))
      return deny('The token_type is not Bearer, the only one that is supported.');
    if (!TOKEN.test(token.trim())) return deny('The access_token is not 1 to 16,384 characters of printable ASCII.');
    return { token: token.trim(), lifetimeMs: lifetimeMsOf(expiresIn) };
  }
  const answered = `The token server answered ${status}`;
  if (typeof named === 'string' && ERROR_CODE.test(named) && redact(named, clientSecret) === named) {
    return deny(`${answered} with the error ${named}. Check the endpoint's oauth2 settings.`, named);
  }
  if (status >= 300 && status < 400)
    return deny(`${answered}. No redirect is followed, so give the final URL as oauth2.tokenUrl.`);
  if (!isSuccess(status)) return deny(`${answered}.`);
  return deny(
    `${answered}, but not with JSON of up to ${MAX_BODY_BYTES / 1024} KiB that has an access_token. Check oauth2.tokenUrl.`,
  );
}
