import { setTimeout as sleep } from 'node:timers/promises';
import { HooksealError } from '@hookseal/sender';
import { retryAfterMs } from '@hookseal/sender/internal';
import { z } from 'zod';
import type { Source } from './source.js';

/** The most that Svix gives in a page. */
const PAGE_SIZE = 250;
const MAX_ANSWER_BYTES = 64 * 1024 * 1024;
const MAX_WAIT_MS = 300_000;
const RETRIES = { failed: 5, throttled: 20 };
/** After this many requests in a row have used up their retries, Svix is taken to be down. */
const MAX_FAILURES_IN_A_ROW = 16;

export interface Patience {
  /** For one request, with its body. */
  timeoutMs: number;
  /** The wait before the first retry. It doubles at each retry. */
  firstRetryMs: number;
}

/** A request that Svix refused or did not answer. `endsImport` means that other requests would fail too, so the import stops. */
export class SvixError extends HooksealError<'svix_request_failed'> {
  override readonly name = 'SvixError';
  readonly status: number | undefined;
  /** The `code` in Svix's answer. */
  readonly svixCode: string | undefined;
  readonly endsImport: boolean;

  constructor(message: string, status?: number, endsImport = false, svixCode?: string) {
    super('svix_request_failed', message);
    this.status = status;
    this.svixCode = svixCode;
    this.endsImport = endsImport;
  }
}

const page = z.object({ data: z.array(z.unknown()), done: z.boolean(), iterator: z.string().nullish() });

/** A template tag that builds a URL path, and escapes each value in it. */
export const path = (parts: TemplateStringsArray, ...values: string[]) =>
  String.raw(parts, ...values.map(encodeURIComponent));

/** Reads from Svix's API. It sends nothing but GET. */
export class SvixClient {
  readonly #source: Source;
  readonly #patience: Patience;
  /** After a 429, no request is sent until this time, since the limit applies to the token as a whole. */
  #quietUntil = 0;
  #failuresInARow = 0;

  constructor(source: Source, patience: Patience = { timeoutMs: 30_000, firstRetryMs: 500 }) {
    this.#source = source;
    this.#patience = patience;
  }

  async get<Shape extends z.ZodType>(target: string, shape: Shape): Promise<z.output<Shape>> {
    const { data, success } = shape.safeParse(jsonOf(await this.#text(target)));
    if (success) return data;
    throw new SvixError(`The answer to ${nameOf(target)} is not what Svix's API gives.`);
  }

  /** As `get()`, but gives undefined if the answer has one of the statuses or codes in `absent`. */
  async find<Shape extends z.ZodType>(target: string, shape: Shape, absent: (number | string)[] = [404]) {
    try {
      return await this.get(target, shape);
    } catch (error) {
      if (error instanceof SvixError && absent.some((each) => each === error.status || each === error.svixCode))
        return undefined;
      throw error;
    }
  }

  /** Every item of a list. The oldest come first, so that those made meanwhile are not missed. */
  async *list(target: string, filters: Record<string, string> = {}): AsyncGenerator<unknown> {
    const query = new URLSearchParams({ ...filters, limit: `${PAGE_SIZE}`, order: 'ascending' });
    for (const used = new Set<string>(); ; ) {
      const { data, done, iterator } = await this.get(`${target}?${query}`, page);
      yield* data;
      if (done) return;
      if (!iterator || used.has(iterator)) throw new SvixError(`The pages of ${nameOf(target)} do not advance.`);
      used.add(iterator);
      query.set('iterator', iterator);
    }
  }

  async #text(target: string): Promise<string> {
    for (const tries = { failed: 0, throttled: 0 }; ; ) {
      while (performance.now() < this.#quietUntil) await sleep(this.#quietUntil - performance.now());
      const { status, text = '', retryAfter, cause } = await this.#ask(target);
      const code = status !== undefined && status >= 400 ? codeIn(text) : undefined;
      const why = `${nameOf(target)} got ${cause ?? status}${code ? ` (${code})` : ''}.`;
      const mayPass = status === undefined || status === 408 || status === 429 || (status >= 500 && status !== 501);
      if (!mayPass) {
        this.#failuresInARow = 0;
        if (status < 300) return text;
        if (status < 400) throw new SvixError(`${why} Redirects are not followed. Give the API's own address.`, status);
        if (status === 401) throw new SvixError(`${why} Check SVIX_AUTH_TOKEN, and its region.`, status, true);
        throw new SvixError(why, status, false, code);
      }
      const kind = status === 429 ? 'throttled' : 'failed';
      const askedMs = retryAfterMs(retryAfter, Date.now());
      if (askedMs > MAX_WAIT_MS) throw new SvixError(`${why} Svix asks for a wait of over 5 minutes.`, status, true);
      if (tries[kind] === RETRIES[kind]) {
        throw new SvixError(why, status, ++this.#failuresInARow >= MAX_FAILURES_IN_A_ROW);
      }
      const backoffMs = this.#patience.firstRetryMs * 2 ** Math.min(tries[kind]++, 6) * (0.75 + Math.random() / 2);
      const waitMs = Math.max(askedMs, backoffMs);
      if (kind === 'throttled') this.#quietUntil = Math.max(this.#quietUntil, performance.now() + waitMs);
      else await sleep(waitMs);
    }
  }

  async #ask(target: string): Promise<{ status?: number; text?: string; retryAfter?: string; cause?: string }> {
    const { url, token } = this.#source;
    const { timeoutMs } = this.#patience;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const headers = { authorization: `Bearer ${token}`, accept: 'application/json', 'user-agent': 'hookseal-import' };
      const response = await fetch(`${url}/api/v1${target}`, { headers, redirect: 'manual', signal });
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > MAX_ANSWER_BYTES) throw new SvixError(`The answer to ${nameOf(target)} is over 64 MiB.`);
        chunks.push(chunk);
      }
      const retryAfter = response.headers.get('retry-after') ?? undefined;
      return { status: response.status, text: Buffer.concat(chunks).toString(), retryAfter };
    } catch (error) {
      if (error instanceof SvixError) throw error;
      if (signal.aborted) return { cause: `no answer in ${timeoutMs / 1000} s` };
      return { cause: `no answer (${Object(Object(error).cause).code ?? 'the connection failed'})` };
    }
  }
}

const nameOf = (target: string) => `GET /api/v1${target.split('?')[0]}`;

/** Undefined if the text is not JSON. The parser's error is dropped because it quotes the text, which can hold a secret. */
function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The code in an error's body. Nothing else of the body is shown, since it may quote the request, and so the token. */
function codeIn(text: string): string | undefined {
  const { code } = Object(jsonOf(text));
  return typeof code === 'string' && /^[a-z_]{1,40}$/.test(code) ? code : undefined;
}
