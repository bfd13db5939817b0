import { STATUS_CODES } from 'node:http';
import { SenderError } from '@hookseal/sender';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { ZodError } from 'zod';

/** A refusal, answered as RFC 9457 problem details. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extensions: object = {},
  ) {
    super(detail);
  }
}

const STATUS_OF: Record<SenderError['code'], number> = {
  invalid_input: 422,
  url_refused: 422,
  payload_too_large: 413,
  not_found: 404,
  conflict: 409,
  idempotency_conflict: 409,
  quota_exceeded: 429,
  invalid_option: 500,
  lease_lost: 500,
  overloaded: 503,
  stopped: 503,
  key_unavailable: 503,
  limiter_unavailable: 503,
  store_unavailable: 503,
  store_too_new: 503,
};

const FAILED = "The request failed. The server's log has the cause.";
const UNAVAILABLE = "The server cannot do this now. Try again shortly; the server's log has the cause.";

/** The sender's messages name its methods and options, which mean nothing to a tenant. */
function reword(message: string, isAdmin: boolean): string {
  const detail = message.replace(/^[\w.]+\(\)[:,] /, '');
  if (isAdmin) return detail.replace('egress.allowLoopback', 'HOOKSEAL_ALLOW_LOOPBACK=true');
  return detail.replace(/ \([^()]*\begress\.[^()]*\)/g, '').replace(/\begress(\.\w+)+/g, 'network settings');
}

function fromSender({ code, message, rule }: SenderError, isAdmin: boolean): Problem {
  const status = STATUS_OF[code];
  // These messages name hosts, files and master keys.
  if (status >= 500) return new Problem(status, code, status === 503 ? UNAVAILABLE : FAILED);
  return new Problem(status, code, reword(message, isAdmin), { rule });
}

function toProblem(error: unknown, isAdmin: boolean): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof SenderError) return fromSender(error, isAdmin);
  if (error instanceof URIError) return new Problem(400, 'bad_request', 'The path has a bad escape. Write % as %25.');
  if (error instanceof ZodError) {
    const causes = error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
    return new Problem(422, 'invalid_input', causes.slice(0, 10).join('; ').slice(0, 2000));
  }
  return new Problem(500, 'internal', FAILED);
}

/** Turns every error into problem details. What is not a known refusal is logged, and never shown. */
export function answerWithProblem(logger: Logger): ErrorRequestHandler {
  return (err, req, res, _next) => {
    const { status, code, message, extensions } = toProblem(err, res.locals.isAdmin === true);
    if (status >= 500) logger.error({ err, method: req.method, path: req.path }, 'request failed');
    if (status === 401) res.set('www-authenticate', 'Bearer');
    if (status === 429 || status === 503) res.set('retry-after', String(err.retryAfterSeconds ?? 1));
    res
      .status(status)
      .type('application/problem+json')
      .json({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message, ...extensions });
  };
}
