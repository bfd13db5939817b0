import { isUtf8 } from 'node:buffer';
import type { EventKey, InboxEvent, Inspector } from '@hookseal/verifier';
import type { Database } from './database.js';
import type { Content } from './page-files.js';

/** The most text that a browser can lay out without a pause. A longer body can be downloaded in full. */
const MAX_TEXT_BYTES = 200_000;
const MAX_BINARY_BYTES = 2048;
const GONE = 'The event is no longer in the inbox.';

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** `route` is a method and a path, such as `GET /counts`. No call has a body. */
export type Api = (route: string, query: URLSearchParams) => Promise<Content>;

export const json = (value: unknown): Content => ({ type: 'application/json', body: JSON.stringify(value) });

export function createApi(inspector: Inspector, database: Database): Api {
  async function mend(action: 'retry' | 'rerun' | 'discard', query: URLSearchParams): Promise<Content> {
    const key = keyIn(query);
    if (await inspector[action](key)) return json({});
    const event = await inspector.get(key);
    throw new Refusal(409, event ? `The event is now ${standingOf(event)}.` : GONE);
  }

  return async (route, query) => {
    if (route === 'GET /session') return json({ database: database.name });
    database.check();
    switch (route) {
      case 'GET /counts':
        return json(await inspector.counts(Object.fromEntries(query)));
      case 'GET /events':
        return json(await inspector.list({ ...Object.fromEntries(query), limit: Number(query.get('limit') ?? 25) }));
      case 'GET /event': {
        const event = await inspector.get(keyIn(query));
        // The page gets the body as it was received, and not the parsed payload, which would lose digits of a large
        // number.
        return json({ event: event && { ...event, payload: undefined, body: event.body && startOf(event.body) } });
      }
      case 'GET /event/body': {
        const body = (await inspector.get(keyIn(query)))?.body;
        if (!body) throw new Refusal(404, 'The inbox no longer has the body.');
        return { type: 'application/octet-stream', body };
      }
      case 'POST /event/retry':
        return mend('retry', query);
      case 'POST /event/rerun':
        return mend('rerun', query);
      case 'POST /event/discard':
        return mend('discard', query);
      default:
        throw new Refusal(404, 'The API has no such route.');
    }
  };
}

function keyIn(query: URLSearchParams): EventKey {
  const [source, identity] = [query.get('source'), query.get('identity')];
  if (source && identity && !(source + identity).includes('\0')) return { source, identity };
  throw new Refusal(400, 'Name the event by its source and its identity.');
}

function standingOf({ state, dueAt }: InboxEvent): string {
  if (state === 'failed') return 'marked as failed';
  return state === 'waiting' && !dueAt ? 'waiting behind an earlier one with its ordering key' : state;
}

function startOf(body: Uint8Array) {
  const bytes = body.length;
  // While streaming, the decoder holds back a character that the cut would split.
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(body.subarray(0, MAX_TEXT_BYTES), { stream: true });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a page would show these as nothing.
  if (isUtf8(body) && !/[\x00-\x08\x0b\x0c\x0e-\x1f]/.test(text)) {
    return { bytes, shownBytes: Buffer.byteLength(text), text };
  }
  const start = Buffer.from(body.subarray(0, MAX_BINARY_BYTES));
  return { bytes, shownBytes: start.length, hex: start.toString('hex') };
}
