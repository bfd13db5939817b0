import { redact } from '../auth/redact.js';
import type { PostRequest, PostResult } from '../egress/egress.js';
import { DEFAULT_HEADERS, type Header, HIDDEN } from '../model/attempt.js';
import { hideUrlSecrets } from '../model/shown-url.js';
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

const isCustom = ({ headers }: Target, name: string) =>
  Object.hasOwn(headers, name) &&
  name !== 'user-agent' &&
  (DEFAULT_HEADERS as Record<string, string>)[name] !== headers[name];

const isShown = (target: Target, name: string) =>
  !isCustom(target, name) && (name in DEFAULT_HEADERS || NAMES_THE_EVENT.test(name));

/** Reduces a result, in place, to what the attempt log keeps. A first attempt that succeeds keeps no headers. */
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
  // The response may quote any event of the batch. If that event were erased, the quote would stay in the other events' logs.
  if (isBatch) attempt.excerpt = attempt.responseHeaders = attempt.isCut = undefined;
  const keepsHeaders = request.wantsHeaders || !isSuccess(attempt.status);
  if (keepsHeaders) attempt.requestHeaders = shownHeaders(target, request.headers);
  if (attempt.responseHeaders || (attempt.excerpt?.length ?? 0) >= MIN_SECRET_LENGTH)
    cleanAnswer(attempt, target, request.headers);
  attempt.excerpt = packExcerpt(attempt);
  return attempt;
}

function shownHeaders(target: Target, sent: Record<string, string>): Header[] {
  const shown = Object.entries(sent).map(
    ([name, value]): Header => [name.toLowerCase(), isShown(target, name) ? value : HIDDEN],
  );
  return target.hasToken ? [...shown, ['authorization', HIDDEN]] : shown;
}

/** Any answer may quote the request, and may quote a credential without the word before it, such as `Bearer`. */
function cleanAnswer(attempt: LoggedAttempt, target: Target, sent: Record<string, string>): void {
  const secrets = [...target.urlSecrets];
  for (const [name, value] of Object.entries(sent)) {
    if (!isShown(target, name)) secrets.push(value, ...value.split(' ').slice(1));
  }
  const clean = (text: string) => secrets.filter(({ length }) => length >= MIN_SECRET_LENGTH).reduce(redact, text);
  attempt.excerpt &&= clean(attempt.excerpt);
  attempt.responseHeaders &&= attempt.responseHeaders.map(([name, value]) => {
    if (isCustom(target, name) || MAY_BE_SECRET.test(name)) return [name, HIDDEN];
    return [name, clean(HOLDS_A_URL.test(name) ? hideUrlSecrets(value) : value)];
  });
}
