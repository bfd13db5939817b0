import type { Provider } from '@hookseal/protocol';
import { parsePayload } from '../verify/payload.js';

/** What an adapter writes back. */
export interface Answer {
  /** The HTTP status. */
  readonly status: number;
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>;
  /** Empty if there is none. */
  readonly body: string | Uint8Array;
}

/** A handler's own answer. A `body` that is neither text nor bytes is sent as JSON. */
export interface HandlerResponse {
  /** Default, with a `body`: 200. */
  status?: number;
  /** Without a content type, the body's kind decides it. */
  headers?: Record<string, string>;
  /** Text, bytes, or a value to send as JSON. */
  body?: unknown;
}

const ANSWER_FIELDS = ['status', 'headers', 'body'];
/**
 * The fields of a Lambda response are recognised. Otherwise a failure in that form would count as no answer, and
 * complete the event.
 */
const LAMBDA_FIELDS = ['statusCode', 'headers', 'body'];
const TEXT = { 'content-type': 'text/plain; charset=utf-8' };
/** Frameworks differ on what they do with a body that one of these is given. */
const BODILESS_STATUSES = [204, 205, 304];
// A success has no text, because Slack shows an answer's text to its user and Twilio sends it as a reply.
const PHRASES: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  413: 'Content Too Large',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** Says no more than the status does: the cause is for the operator, not for whoever is calling. */
export function terse(status: number): Answer {
  return { status, headers: BODILESS_STATUSES.includes(status) ? {} : TEXT, body: PHRASES[status] ?? '' };
}

export function acknowledgementOf(scheme: Provider): Answer {
  return scheme.acknowledgement ?? terse(scheme.acceptedStatuses?.[0] ?? 200);
}

// Not 409: some senders treat every 4xx as final, and the first copy may yet fail.
export function retryLater(delayMs: number): Answer {
  return { ...terse(503), headers: { ...TEXT, 'retry-after': String(Math.max(1, Math.ceil(delayMs / 1000))) } };
}

/**
 * Turns what a handler returned into bytes, in a form that the provider takes. It runs before completion, so an answer that
 * cannot be sent fails the event.
 */
export function toAnswer(result: unknown, scheme: Provider, accepted: Answer): Answer | Promise<Answer> {
  if (typeof result !== 'object' || result === null) return accepted;
  if (isWebResponse(result)) return fromWebResponse(result).then((answer) => fitted(answer, scheme, accepted));
  const status = statusOf(result);
  return status === undefined ? accepted : fitted(fromFields(status, result as HandlerResponse), scheme, accepted);
}

const isWebResponse = (result: object): result is Response =>
  result instanceof Response || Object.prototype.toString.call(result) === '[object Response]';

// An arrow function often returns something by accident, such as a row, which may well have a `status` column.
function statusOf(result: { status?: unknown; statusCode?: unknown }): number | undefined {
  const { status: given = 'body' in result ? 200 : undefined } = result;
  const [status, fields] = 'statusCode' in result ? [result.statusCode, LAMBDA_FIELDS] : [given, ANSWER_FIELDS];
  const isStatus = typeof status === 'number' && Number.isInteger(status) && status >= 200 && status <= 599;
  return isStatus && Object.keys(result).every((name) => fields.includes(name)) ? status : undefined;
}

function fromFields(status: number, { headers, body }: HandlerResponse): Answer {
  if (headers === undefined && body === undefined) return terse(status);
  if (body instanceof Uint8Array) return build(status, headers, body, 'application/octet-stream');
  if (body === undefined || typeof body === 'string') return build(status, headers, body ?? '', TEXT['content-type']);
  return build(status, headers, JSON.stringify(body), 'application/json');
}

/**
 * Changes a success to the form that the provider accepts. It would take any other for a failure, and send the event
 * again.
 */
function fitted(answer: Answer, scheme: Provider, accepted: Answer): Answer {
  const { acceptedStatuses, acknowledgement } = scheme;
  if (answer.status >= 300) return answer;
  const isAccepted = acceptedStatuses?.includes(answer.status) ?? true;
  if (answer.body.length === 0 && (acknowledgement || !isAccepted)) return accepted;
  // A provider that wants JSON refuses text, such as the "OK" of `new Response('OK')`.
  if (isJson(accepted) && accepted.body.length > 0 && !isJson(answer))
    return holdsJson(answer) ? fitted(asJson(answer), scheme, accepted) : accepted;
  if (isAccepted) return answer;
  return accepted.status === 204 ? accepted : { ...answer, status: accepted.status };
}

const isJson = ({ headers }: Answer) => /^application\/json/i.test(headers['content-type'] ?? '');
const holdsJson = ({ body }: Answer) => typeof parsePayload(body, () => undefined) === 'object';
const asJson = (answer: Answer) => ({ ...answer, headers: { ...answer.headers, 'content-type': 'application/json' } });

async function fromWebResponse(response: Response): Promise<Answer> {
  // From `() => fetch(...)`: another service's headers and body are not meant for the webhook's sender.
  if (response.url) {
    response.body?.cancel().catch(() => {});
    return terse(response.status);
  }
  const body = new Uint8Array(await response.arrayBuffer());
  return build(response.status, response.headers, body, 'application/octet-stream');
}

function build(
  status: number,
  given: Headers | HandlerResponse['headers'],
  body: Answer['body'],
  type: string,
): Answer {
  const headers = new Headers(given);
  const isBodiless = BODILESS_STATUSES.includes(status);
  if (!headers.has('content-type') && !isBodiless) headers.set('content-type', type);
  headers.delete('content-length');
  return { status, headers: Object.fromEntries(headers), body: isBodiless ? '' : body };
}
