import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Principal, SenderError } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { changedTenantOf } from './audit.js';
import type { ApiAnswer } from './exchange.js';
import { Problem, toProblem } from './problem.js';
import type { Call, Route, Services } from './route.js';

type Run = (call: Call) => Promise<ApiAnswer>;

/** How long a repeated request waits for the first one to end, and the longest pause between two checks. */
const [WAIT_MS, MAX_PAUSE_MS] = [3000, 250];

const header = z.object({ 'Idempotency-Key': fields.name });

const DONE = 'The request with this Idempotency-Key succeeded, and was not run again.';
const REFUSALS = {
  conflict: [409, 'idempotency_conflict', 'This Idempotency-Key was used for another path or body. Use a new key.'],
  // Not 409: Svix's clients take every 4xx as final, and the first request may yet succeed.
  running: [503, 'idempotency_in_progress', 'A request with this Idempotency-Key has not ended. Try again shortly.'],
  unknown: [
    409,
    'idempotency_outcome_unknown',
    'The request with this Idempotency-Key was cut short, and its change may have been made. Check whether it was, ' +
      'and if not, send it with a new key.',
  ],
  too_large: [409, 'idempotency_answer_gone', `${DONE} Its answer was over 256 KiB, or has made room for newer ones.`],
  erased: [409, 'idempotency_answer_gone', `${DONE} Its answer held an event that has since been erased.`],
} as const;

/** Runs a POST once for each `Idempotency-Key`, and gives a repeat the first answer. */
export function idempotent(run: Run, { isSafeToRepeat }: Route, { internals, logger }: Services): Run {
  // If the outcome cannot be stored, the client still gets its answer, which may hold a secret. The key stays claimed,
  // so a repeat does not run.
  const report = (err: unknown) => logger.error({ err }, 'outcome of an Idempotency-Key not stored');

  async function claimOrWait(key: string, request: string) {
    const giveUpAt = performance.now() + WAIT_MS;
    for (let pauseMs = 10; ; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
      const found = await internals.access.claimKey(key, request);
      if (found.state !== 'running' || isSafeToRepeat || performance.now() >= giveUpAt) return found;
      await sleep(pauseMs);
    }
  }

  return async (call) => {
    const given = call.request.header('idempotency-key');
    if (given === undefined) return run(call);
    const key = header.parse({ 'Idempotency-Key': given })['Idempotency-Key'];
    const claim = await claimOrWait(JSON.stringify([identityOf(call.principal), key]), digestOf(call));
    if (claim.state === 'answered') return fromStored(claim.answer);
    if (claim.state !== 'claimed') {
      if (isSafeToRepeat && claim.state !== 'conflict') return run(call);
      const [status, code, detail] = REFUSALS[claim.state];
      throw new Problem(status, code, detail);
    }

    const answer = await run(call).catch(async (error) => {
      await (isRefusal(error) ? claim.release() : claim.giveUp()).catch(report);
      throw error;
    });
    const body = typeof answer.body === 'object' ? Buffer.from(answer.body).toString() : (answer.body ?? '');
    const holds = { tenant: changedTenantOf(call), recordId: call.recordId, eventIds: eventsIn(body, call) };
    await claim
      .keep(`${JSON.stringify({ status: answer.status, headers: answer.headers })}\n${body}`, holds)
      .catch(report);
    return answer;
  };
}

/**
 * Who owns an Idempotency-Key. A tenant's users share one id if the host does not name them, so their scopes are added:
 * a user must not get a stored answer that their own scopes would not allow.
 */
const identityOf = ({ kind, tenant, id, label, scopes }: Principal) =>
  kind === 'session' && label === null ? [kind, tenant, id, [...scopes].sort()] : [kind, tenant, id];

const digestOf = ({ request: { path, search }, bytes }: Call) =>
  createHash('sha256')
    .update(JSON.stringify([path, search]))
    .update(bytes)
    .digest('base64url');

function fromStored(text: string): ApiAnswer {
  const end = text.indexOf('\n');
  const { status, headers } = JSON.parse(text.slice(0, end)) as ApiAnswer;
  return { status, headers: { ...headers, 'idempotent-replayed': 'true' }, body: text.slice(end + 1) || undefined };
}

/** Whether the request is known to have changed nothing. A commit that ended in an error may still have been made. */
function isRefusal(error: unknown): boolean {
  if (error instanceof Problem || toProblem(error, false).status < 500) return true;
  return error instanceof SenderError && ['overloaded', 'limiter_unavailable', 'key_unavailable'].includes(error.code);
}

const CONTENT_MEMBER = /"(?:body|payload|data|excerpt)":(?!null)/;
const EVENT_ID_MEMBER = /"(?:id|eventId|msgId)":"(msg_[0-9a-f]{32})"/g;

/**
 * The ids of the events whose content an answer holds, so that erasing one of them also erases the stored answer. The
 * ids are in the answer (a pull) or in the request (a preview). This looks at the answer's JSON members, so a new route
 * need not declare anything.
 */
function eventsIn(answer: string, { body }: Call): string[] {
  if (!CONTENT_MEMBER.test(answer)) return [];
  const { eventId } = Object(body) as { eventId?: unknown };
  const texts = [answer, JSON.stringify({ eventId })];
  return texts.flatMap((text) => Array.from(text.matchAll(EVENT_ID_MEMBER), ([, id]) => id as string));
}
