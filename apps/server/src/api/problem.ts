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

const STATUS_OF: Partial<Record<SenderError['code'], number>> = {
  invalid_input: 422,
  url_refused: 422,
  payload_too_large: 413,
  not_found: 404,
  overloaded: 503,
  stopped: 503,
  store_unavailable: 503,
};

function fromSender({ code, message, rule }: SenderError): Problem | undefined {
  const status = STATUS_OF[code];
  if (status === undefined) return undefined;
  // The sender's message names its own option, which an operator of this server sets through the environment.
  const detail = message.replace('egress.allowLoopback', 'HOOKSEAL_ALLOW_LOOPBACK=true');
  return new Problem(status, code, detail, { rule });
}

function toProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof SenderError) return fromSender(error);
  if (error instanceof URIError) return new Problem(400, 'bad_request', 'The path has a bad escape. Write % as %25.');
  if (error instanceof ZodError) {
    const causes = error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
    return new Problem(422, 'invalid_input', causes.slice(0, 10).join('; '));
  }
  return undefined;
}

/** Turns every error into problem details. What is not a known refusal is logged, and never shown. */
export function answerWithProblem(logger: Logger): ErrorRequestHandler {
  return (err, req, res, _next) => {
    const { status, code, message, extensions } =
      toProblem(err) ?? new Problem(500, 'internal', "The request failed. The server's log has the cause.");
    if (status >= 500) logger.error({ err, method: req.method, path: req.path }, 'request failed');
    if (status === 503) res.set('retry-after', '1');
    res
      .status(status)
      .type('application/problem+json')
      .json({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message, ...extensions });
  };
}
