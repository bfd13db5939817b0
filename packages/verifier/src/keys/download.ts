import { requireOption, WebhookError, withDeadline } from '@hookseal/protocol';

/** The part of `fetch` that is used to download keys. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** The option of every scheme that downloads its keys. */
export interface FetchOption {
  /** Default: the global `fetch`. Each function has its own cache of keys, so define yours once. */
  fetch?: Fetch | undefined;
}

interface Download {
  host: string;
  status: number;
  text: string;
}

export const DOWNLOAD_LIMIT_MS = 4000;
const MAX_BYTES = 131_072;

// Looked up on each call, so that a replacement installed later is seen.
const globalFetch: Fetch = (url, init) => fetch(url, init);

export function fetchOf({ fetch = globalFetch }: FetchOption): Fetch {
  requireOption(typeof fetch === 'function', '`fetch` must be a function, like the global one.');
  return fetch;
}

export function unavailable(problem: string, cause?: unknown): WebhookError {
  const message = `${problem} The request can be sent again later.`;
  return new WebhookError('keys_unavailable', message, cause === undefined ? undefined : { cause });
}

/** One request to a URL that the caller has vetted, within limits of time and size. It follows no redirect. */
export async function download(fetch: Fetch, url: string, init: RequestInit = {}): Promise<Download> {
  const { host } = new URL(url);
  const controller = new AbortController();

  async function exchange(): Promise<Download> {
    // The redirect mode is not 'error', because workerd refuses that value.
    const response = await fetch(url, { ...init, redirect: 'manual', signal: controller.signal });
    if (response.redirected) throw unavailable(`The \`fetch\` option followed a redirect from ${host}. It must not.`);
    return { host, status: response.status, text: await readText(response, host) };
  }

  try {
    const tooLate = () => unavailable(`${host} did not answer within ${DOWNLOAD_LIMIT_MS / 1000} s.`);
    return await withDeadline(exchange(), DOWNLOAD_LIMIT_MS, tooLate);
  } catch (error) {
    controller.abort();
    if (error instanceof WebhookError) throw error;
    throw unavailable(`${host} could not be reached. Check that this server may connect to it.`, error);
  }
}

async function readText(response: Response, host: string): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > MAX_BYTES) throw unavailable(`${host} sent more than ${MAX_BYTES / 1024} KiB.`);
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}

export function requireSuccess({ host, status }: Download, asked: string): void {
  if (status !== 200) throw unavailable(`${host} answered ${status} when asked for ${asked}.`);
}

/** What `read` makes of a successful answer. `asked` names it in errors. */
export async function contentOf<Content>(
  answer: Download,
  asked: string,
  read: (text: string) => Content | Promise<Content>,
): Promise<Content> {
  requireSuccess(answer, asked);
  try {
    return await read(answer.text);
  } catch (cause) {
    throw unavailable(`${answer.host} sent something other than ${asked}.`, cause);
  }
}
