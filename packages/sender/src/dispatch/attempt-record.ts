import { redact } from '../auth/redact.js';
import type { PostRequest, PostResult } from '../egress/egress.js';
import { DEFAULT_HEADERS, type Header, HIDDEN } from '../model/attempt.js';
import { hideQueryValues } from '../model/shown-url.js';
import { isSuccess } from '../policy/breaker.js';
import { packExcerpt } from '../store/attempt-row.js';
import type { LoggedAttempt } from '../store/queue.js';
import type { Target } from './targets.js';

/** Of the headers that a scheme writes, those that name the event. Any other may be a signature. */
const NAMES_THE_EVENT = /-(?:id|timestamp|event|type|delivery|topic)$/i;
const MAY_BE_SECRET = /cookie|authorization|authentication|token|secret|key|signature|session|credential|password|jwt/;
const HOLDS_A_URL = /^(?:location|content-location|link|refresh)$/;
/** A shorter value is too likely to be an ordinary word of the response. */
const MIN_SECRET_LENGTH = 8;

const isCustom = ([name, value]: Header) =>
  name !== 'user-agent' && (DEFAULT_HEADERS as Record<string, string>)[name] !== value;

/** Makes a result into what the log keeps of it, in place. A first attempt that succeeds keeps no headers. */
export function toLogged(
  result: PostResult,
  target: Target,
  request: PostRequest,
  startedAt: number,
  isBatch: boolean,
) {
  const attempt = result as LoggedAttempt;
  attempt.startedAt = startedAt;
  attempt.url = target.shownUrl;
  // The answer may quote any of the events, and would then outlive that one's erasure in the logs of the others.
  if (isBatch) attempt.excerpt = attempt.responseHeaders = attempt.isCut = undefined;
  if (request.wantsHeaders || !isSuccess(attempt.status)) recordHeaders(attempt, target, request.headers);
  attempt.excerpt = packExcerpt(attempt);
  return attempt;
}

/** Gives an attempt its request's headers, and takes every secret out of those and out of what the receiver answered. */
function recordHeaders(attempt: LoggedAttempt, target: Target, sent: Record<string, string>): void {
  const custom = new Map(Object.entries(target.headers).filter(isCustom));
  const isShown = (name: string) => !custom.has(name) && (name in DEFAULT_HEADERS || NAMES_THE_EVENT.test(name));
  const headers = Object.entries(sent);
  attempt.requestHeaders = headers.map(([name, value]) => [name.toLowerCase(), isShown(name) ? value : HIDDEN]);
  if (target.hasToken) attempt.requestHeaders.push(['authorization', HIDDEN]);
  if (attempt.status === undefined) return;

  // An error page may quote the request, and a credential without the word before it, such as `Bearer`.
  const secrets = [
    ...headers.flatMap(([name, value]) => (isShown(name) ? [] : [value, ...value.split(' ').slice(1)])),
    ...new URL(target.url).searchParams.values(),
  ].filter(({ length }) => length >= MIN_SECRET_LENGTH);
  const clean = (text: string) => secrets.reduce(redact, text);
  attempt.excerpt &&= clean(attempt.excerpt);
  attempt.responseHeaders &&= attempt.responseHeaders.map(([name, value]) => {
    if (custom.has(name) || MAY_BE_SECRET.test(name)) return [name, HIDDEN];
    return [name, clean(HOLDS_A_URL.test(name) ? hideQueryValues(value) : value)];
  });
}
