import type { Posting } from '../egress/egress.js';
import { isSuccess } from '../policy/breaker.js';
import type { Post } from './poster.js';
import { redact } from './redact.js';
import { type Denied, tokenFailure } from './token-response.js';
import type { Token, Tokens, Waiter } from './tokens.js';

const ABORTED = { code: 'aborted', message: 'The request was cut short before a response arrived.' } as const;

/** One attempt under one deadline: get a token, post, and after a 401 do both once more. */
export function postWithToken(post: Post, tokens: Tokens, ...[request, done]: Parameters<Post>): Posting {
  const { timeoutMs, startedAtMs = performance.now() } = request;
  const elapsedMs = () => performance.now() - startedAtMs;
  let mayRepeat = true;
  let posting: Posting | undefined;
  /** This timer is set only while a token is awaited. A request that is under way enforces the deadline itself. */
  let deadline: NodeJS.Timeout | undefined;

  const stopWaiting: Waiter = (outcome) => {
    if (!deadline) return;
    clearTimeout(deadline);
    deadline = undefined;
    tokens.leave(stopWaiting);
    if ('value' in outcome) send(outcome);
    else process.nextTick(done, { ...outcome.failure, durationMs: Math.round(elapsedMs()) });
  };

  function authorise(): void {
    const token = tokens.current(timeoutMs);
    if (token) send(token);
    else {
      const late: Denied = {
        failure: { error: tokenFailure(`The token server gave none within ${timeoutMs / 1000} s.`), wasSilent: true },
      };
      deadline = setTimeout(stopWaiting, Math.max(Math.ceil(timeoutMs - elapsedMs()), 1), late);
      tokens.wait(stopWaiting, timeoutMs);
    }
  }

  function send(token: Token): void {
    if (request.isWanted?.() === false) {
      process.nextTick(done, { error: ABORTED, durationMs: Math.round(elapsedMs()), isCalledOff: true });
      return;
    }
    const headers = { ...request.headers, authorization: `Bearer ${token.value}` };
    posting = post({ ...request, headers, startedAtMs }, (result) => {
      if (result.status === 401 && mayRepeat && elapsedMs() < timeoutMs && tokens.replace(token)) {
        mayRepeat = false;
        return authorise();
      }
      if (isSuccess(result.status)) token.wasAccepted = true;
      // Some receivers quote the token that they refuse, and the excerpt is stored and shown.
      if (result.excerpt) result.excerpt = redact(result.excerpt, token.value);
      for (const header of result.responseHeaders ?? []) header[1] = redact(header[1], token.value);
      done(result);
    });
  }

  authorise();
  return {
    abort() {
      mayRepeat = false;
      posting?.abort();
      stopWaiting({ failure: { error: ABORTED } });
    },
  };
}
