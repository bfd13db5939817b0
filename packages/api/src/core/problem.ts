import { HooksealError, SenderError } from '@hookseal/sender';
import { issuesOf } from '@hookseal/sender/internal';
import { ZodError } from 'zod';

/** What is wrong with one field. */
export interface Issue {
  path: (string | number)[];
  message: string;
}

interface Details {
  /** With `url_refused`, the egress rule. */
  rule?: string;
  issues?: Issue[];
  headers?: Record<string, string>;
}

/** A refusal of a request. Each dialect (our own API, or Svix's) turns it into its own form of answer. */
export class Problem extends HooksealError {
  override readonly name = 'Problem';
  readonly rule: Details['rule'];
  readonly issues: Details['issues'];
  readonly headers: Details['headers'];

  constructor(
    readonly status: number,
    code: string,
    detail: string,
    { rule, issues, headers }: Details = {},
  ) {
    super(code, detail);
    this.rule = rule;
    this.issues = issues;
    this.headers = status === 429 || status === 503 ? { 'retry-after': '1', ...headers } : headers;
  }
}

export const noSuchApplication = () => new Problem(404, 'not_found', 'No application has that id or uid.');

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
  templates_unavailable: 500,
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

/** A path that begins with a number names an event in a batch, which the request has under `events`. */
const placeOf = (path: Issue['path']) => (typeof path[0] === 'number' ? ['events', ...path] : path).map(String);

function fromSender({ code, message, rule, retryAfterSeconds, issues: found }: SenderError, isAdmin: boolean): Problem {
  const status = STATUS_OF[code];
  // The sender's messages for these codes name hosts, files and master keys, so the client gets a general one.
  if (status >= 500) return new Problem(status, code, status === 503 ? UNAVAILABLE : FAILED);
  const headers = retryAfterSeconds === undefined ? undefined : { 'retry-after': String(retryAfterSeconds) };
  const issues = found?.map((issue) => ({ path: placeOf(issue.path), message: reword(issue.message, isAdmin) }));
  const detail = reword(message, isAdmin);
  if (rule !== 'schema_mismatch') return new Problem(status, code, detail, { rule, issues, headers });
  return new Problem(status, rule, detail.replace(/^event (\d+): data/, 'events.$1.data'), { issues });
}

/** What a client is told of an error. The message of an unexpected error is never shown. */
export function toProblem(error: unknown, isAdmin: boolean): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof SenderError) return fromSender(error, isAdmin);
  if (error instanceof URIError) return new Problem(400, 'bad_request', 'The path has a bad escape. Write % as %25.');
  if (!(error instanceof ZodError)) return new Problem(500, 'internal', FAILED);
  const issues = issuesOf(error).map(({ path, message }) => ({ path: path.map(String), message }));
  const causes = issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  return new Problem(422, 'invalid_input', causes.join('; ').slice(0, 2000), { issues });
}
