import type { IncomingMessage, ServerResponse } from 'node:http';
import { STATUS_CODES } from 'node:http';
import type { Diagnosis } from '../diagnosis/diagnose.js';
import { MAX_BODY_BYTES, readUpTo } from '../input/bytes.js';
import { headerValue, lowerCased } from '../input/head.js';
import type { ExactRequest } from '../input/saved.js';
import { targetAt } from '../relay/destination.js';
import { endToEnd, withLength } from '../relay/headers.js';
import { NoAnswer, type Reply, send } from '../relay/send.js';
import { type Inspection, inspect, type ReceiverSettings } from './inspect.js';
import type { Save } from './save.js';

export interface Listener {
  receiver: ReceiverSettings;
  /** The scheme's name, if the user chose it. */
  schemeName: string | undefined;
  save: Save | undefined;
  forward: { url: URL; timeoutSeconds: number; signal: AbortSignal } | undefined;
}

type Failure = { code: string; message: string };

/** What became of one request. `path` has no query, which may hold a token. `status` is what the sender was told. */
export interface Arrival extends Partial<Pick<Inspection, 'reason' | 'id' | 'type' | 'error'>> {
  ok: boolean;
  time: string;
  method: string;
  path: string | undefined;
  status: number;
  body: Buffer;
  diagnosis?: Diagnosis | undefined;
  saved?: { file: string } | { error: Failure } | undefined;
  forwarded?: { status: number } | { error: Failure } | undefined;
}

// Each request is held in memory until it is answered. This limit also ends a loop in which the app forwards back to
// `listen`.
const MAX_IN_PROGRESS = 64;

/** The handler reads a request whole, checks it, saves it, passes it on and answers it, in that order. */
export function createHandler(listener: Listener) {
  let inProgress = 0;
  return async (incoming: IncomingMessage, response: ServerResponse): Promise<Arrival> => {
    const { method = 'GET', url: target = '/' } = incoming;
    const receivedMs = Date.now();
    const facts = { time: new Date(receivedMs).toISOString(), method, path: target.split('?')[0] };
    const respond = ({ status, headers, body }: Reply) => response.writeHead(status, headers.flat()).end(body);
    const refuse = (status: number, code: string, message: string): Arrival => {
      incoming.resume();
      respond(bare(status));
      return { ok: false, ...facts, status, reason: code, body: Buffer.alloc(0), error: { code, message } };
    };

    if (inProgress >= MAX_IN_PROGRESS)
      return refuse(503, 'too_many_requests', `${MAX_IN_PROGRESS} requests are already in progress.`);
    inProgress++;
    try {
      const body = await readUpTo(incoming.iterator({ destroyOnReturn: false }), MAX_BODY_BYTES).catch(() => null);
      if (body === null)
        return refuse(400, 'body_incomplete', 'The sender closed the connection before the end of the body.');
      if (!body) return refuse(413, 'body_too_large', `The body is over the limit of ${MAX_BODY_BYTES / 2 ** 20} MiB.`);
      const request = { method, target, headers: withLength(endToEnd(incoming.rawHeaders), method, body), body };
      return { ...facts, body, ...(await settle(request, receivedMs, listener, respond)) };
    } finally {
      inProgress--;
    }
  };
}

export async function settle(
  request: ExactRequest,
  receivedMs: number,
  listener: Listener,
  respond: (reply: Reply) => void,
) {
  const { answer, url, diagnose, ...verdict } = await inspect(request, listener.receiver, receivedMs);
  const saved = await listener.save?.(request, { receivedMs, url, scheme: listener.schemeName }).then(
    (file) => ({ file }),
    ({ message }: Error) => ({ error: { code: 'not_saved', message } }),
  );
  const isUnsaved = saved !== undefined && 'error' in saved;
  const passed = listener.forward && (await passOn(request, listener.forward));
  // A request that could not be saved gets a 503. If it were acknowledged without being passed on, it would be lost.
  const own = isUnsaved
    ? bare(503)
    : { ...answer, headers: Object.entries(answer.headers), body: Buffer.from(answer.body) };
  const reply = passed?.reply ?? own;
  respond(reply);
  const ok = !verdict.error && !isUnsaved && reply.status < 300;
  return { ok, status: reply.status, ...verdict, diagnosis: await diagnose(), saved, forwarded: passed?.forwarded };
}

async function passOn(request: ExactRequest, { url, ...limits }: NonNullable<Listener['forward']>) {
  const { headers } = request;
  // An HTTP/1.0 request may have no Host header.
  const host: typeof headers = headerValue(lowerCased(headers), 'host') === undefined ? [['Host', url.host]] : [];
  try {
    const reply = await send(
      url,
      { ...request, target: targetAt(url, request.target), headers: [...host, ...headers] },
      limits,
    );
    return { reply, forwarded: { status: reply.status } };
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    const { code, message } = error;
    return { reply: bare(code === 'app_timeout' ? 504 : 502), forwarded: { error: { code, message } } };
  }
}

/** A reply with only a status. The cause is shown in the terminal, and is not told to the caller. */
function bare(status: number): Reply {
  return {
    status,
    headers: [['content-type', 'text/plain; charset=utf-8']],
    body: Buffer.from(STATUS_CODES[status] ?? ''),
  };
}
