/** What an adapter writes back. */
export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array;
}

/** A handler's own answer. A `body` that is neither text nor bytes is sent as JSON. */
export interface HandlerResponse {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

const ANSWER_FIELDS = ['status', 'headers', 'body'];
const TEXT = { 'content-type': 'text/plain; charset=utf-8' };
// None for success: Slack shows an answer's text to its user, and Twilio sends it as a reply.
const PHRASES: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  413: 'Content Too Large',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** Says no more than the status does: the cause is for the operator, not for whoever is calling. */
export function terse(status: number): Answer {
  return { status, headers: TEXT, body: PHRASES[status] ?? '' };
}

// Not 409: some senders treat every 4xx as final, and the first copy may yet fail.
export function retryLater(delayMs: number): Answer {
  return { ...terse(503), headers: { ...TEXT, 'retry-after': String(Math.max(1, Math.ceil(delayMs / 1000))) } };
}

/** Turns what a handler returned into bytes. It runs before completion, so an unsendable answer fails the event. */
export function toAnswer(result: unknown, accepted: Answer): Answer | Promise<Answer> {
  // An arrow function often returns something by accident, such as a row. Only an HTTP status makes an answer.
  const status = httpStatusOf(result);
  if (status === undefined) return accepted;
  if ('arrayBuffer' in (result as object)) return fromWebResponse(result as Response);
  const { headers, body } = result as HandlerResponse;
  // Other fields mark an HTTP client's response, whose headers and body are not meant for the webhook's sender.
  const isForeign = Object.keys(result as object).some((name) => !ANSWER_FIELDS.includes(name));
  if (isForeign || (headers === undefined && body === undefined)) return terse(status);
  if (body instanceof Uint8Array) return build(status, headers, body, 'application/octet-stream');
  if (body === undefined || typeof body === 'string') return build(status, headers, body ?? '', TEXT['content-type']);
  return build(status, headers, JSON.stringify(body), 'application/json');
}

// Node, undici and Lambda say `statusCode`. Taken for success, a failure so spelt would complete the event.
function httpStatusOf(result: unknown): number | undefined {
  if (typeof result !== 'object' || result === null) return undefined;
  const { status, statusCode } = result as { status: number; statusCode: number };
  return [status, statusCode].find((code) => Number.isInteger(code) && code >= 200 && code <= 599);
}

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
  if (!headers.has('content-type')) headers.set('content-type', type);
  headers.delete('content-length');
  return { status, headers: Object.fromEntries(headers), body };
}
