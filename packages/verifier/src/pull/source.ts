import { checkOptionNames, HooksealError, requireOption } from '@hookseal/protocol';
import { fromBase64 } from '../keys/base64.js';

/** How long the server may take over an answer, beyond the wait that it was asked for. */
const ANSWER_MS = 20_000;

/** The pull endpoint gave no answer, or gave one that is no success. */
export type PullErrorCode = 'pull_unreachable' | 'pull_refused';

/** A call to a pull endpoint over HTTP failed. */
export class PullError extends HooksealError<PullErrorCode> {
  override readonly name = 'PullError';
}

/** An event, as the request that a push would have been. It has not been verified. */
export interface PulledEvent {
  /** Names this lease on the event, to acknowledge, release or extend it. */
  receipt: string;
  /** The event's id. */
  id: string;
  /** The event's type. */
  type: string;
  /** This attempt's number, from 1. */
  attempt: number;
  /** The headers that a push would have had, with the signature. */
  headers: Record<string, string>;
  /** The signed bytes. */
  body: Uint8Array;
}

/** The calls of a pull endpoint. `Named` is what each needs to find the endpoint. */
export interface PullCalls<Named = unknown> {
  /** Leases up to `limit` events, and waits up to `waitSeconds` for the first. */
  read(
    input: Named & { limit: number; waitSeconds: number; leaseSeconds: number; signal: AbortSignal },
  ): Promise<{ events: PulledEvent[] }>;
  /** Marks events as delivered. */
  acknowledge(input: Named & { receipts: string[] }): Promise<unknown>;
  /** Gives events back, to be read again. */
  release(input: Named & { receipts: string[] }): Promise<unknown>;
  /** Renews the leases of events. */
  extend(input: Named & { receipts: string[]; leaseSeconds: number }): Promise<unknown>;
}

/** A pull endpoint: on a Hookseal server, or of a sender in this process. */
export type PullFrom =
  | { url: string | URL | undefined; token: string | undefined }
  | { sender: { pull: PullCalls<{ tenant: string; id: string }> }; tenant: string; id: string };

export function openSource(from: PullFrom): PullCalls {
  requireOption(
    typeof from === 'object' && from !== null,
    '`from` must name a pull endpoint: { url, token }, or { sender, tenant, id }.',
  );
  if (!('sender' in from)) {
    checkOptionNames('`from`', from, ['url', 'token']);
    return overHttp(urlOf(from.url), tokenOf(from.token));
  }
  checkOptionNames('`from`', from, ['sender', 'tenant', 'id']);
  const { sender, ...named } = from;
  requireOption(typeof sender?.pull?.read === 'function', '`from.sender` must be what createSender() returns.');
  requireOption(named.tenant && named.id, "`from` needs `tenant` and the endpoint's `id`, beside `sender`.");
  return {
    read: (input) => sender.pull.read({ ...named, ...input }),
    acknowledge: (input) => sender.pull.acknowledge({ ...named, ...input }),
    release: (input) => sender.pull.release({ ...named, ...input }),
    extend: (input) => sender.pull.extend({ ...named, ...input }),
  };
}

function urlOf(given: unknown): string {
  const text = String(given).trim().replace(/\/+$/, '');
  requireOption(
    /^https?:\/\/[^\s@?#]+\/pull$/i.test(text) && URL.parse(text) !== null,
    "A pull endpoint's URL is https://HOST/api/v1/tenants/TENANT/endpoints/ID/pull, with no user, password or query.",
  );
  return text;
}

function tokenOf(given: unknown): string {
  const token = typeof given === 'string' ? given.trim().replace(/^bearer +/i, '') : '';
  requireOption(/^[!-~]+$/.test(token), 'A pull endpoint needs a token: an API key with the scope events:pull.');
  return token;
}

type WireEvent = Omit<PulledEvent, 'body'> & { body: string; encoding: 'utf8' | 'base64' };

function overHttp(url: string, token: string): PullCalls {
  const { origin } = new URL(url);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };

  async function post(path: string, input: object, field: 'events' | 'stale', waitMs = 0, signal?: AbortSignal) {
    const ending = new AbortController();
    const end = () => ending.abort();
    const timer = setTimeout(end, waitMs + ANSWER_MS);
    signal?.addEventListener('abort', end);
    let [status, answer]: [number, Record<string, unknown>] = [0, {}];
    try {
      // A redirect would take the token elsewhere.
      const init = { method: 'POST', headers, redirect: 'manual', signal: ending.signal } as const;
      const response = await fetch(url + path, { ...init, body: JSON.stringify(input) });
      [status, answer] = [response.status, objectIn(await response.text())];
    } catch (cause) {
      const code = ending.signal.aborted ? 'timeout' : (Object(Object(cause).cause).code ?? 'no connection');
      throw new PullError('pull_unreachable', `No answer from ${origin} (${code}).`, { cause });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
    }
    const list = answer[field];
    if (status === 200 && Array.isArray(list)) return list;
    const detail = typeof answer.detail === 'string' ? answer.detail : "Check that the URL is a pull endpoint's.";
    throw new PullError(
      'pull_refused',
      `${origin} answered ${status}. ${detail.slice(0, 300).replace(/\p{Cc}/gu, ' ')}`,
    );
  }

  return {
    async read({ signal, ...input }) {
      const events: WireEvent[] = await post('', input, 'events', input.waitSeconds * 1000, signal);
      const encoder = new TextEncoder();
      return {
        events: events.map(({ encoding, body, ...rest }) => ({
          ...rest,
          body: (encoding === 'base64' && fromBase64(body)) || encoder.encode(body),
        })),
      };
    },
    acknowledge: (input) => post('/acknowledge', input, 'stale'),
    release: (input) => post('/release', input, 'stale'),
    extend: (input) => post('/extend', input, 'stale'),
  };
}

function objectIn(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
