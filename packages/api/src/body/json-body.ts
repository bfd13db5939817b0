import type { ApiRequest } from '../core/exchange.js';
import { Problem } from '../core/problem.js';
import { isBodyOptional, type Route } from '../core/route.js';
import { memberSources } from './member-sources.js';

const MIB = 1024 * 1024;
const utf8 = new TextDecoder('utf-8', { fatal: true });

export interface BodyLimits {
  /** Default 1: the sender's own limit on a webhook's body, so nothing larger could be sent. */
  maxMiB?: number;
  /** Levels around the part that the nesting limit is for. */
  wrapperLevels?: number;
}

interface JsonBody {
  value: unknown;
  bytes: Uint8Array;
  /** The text of each top-level member, as the client wrote it. */
  sources: Map<string, string>;
}

export const NO_BODY: JsonBody = { value: {}, bytes: new Uint8Array(), sources: new Map() };

export const tooLarge = (maxBytes: number) =>
  new Problem(413, 'payload_too_large', `The body is over ${maxBytes / MIB} MiB. Send less, or a reference to it.`);
export const cutShort = () =>
  new Problem(400, 'bad_request', 'The body is cut short, or does not match its Content-Encoding.');

/** Makes a reader of a request's body as a JSON object, within the size and nesting limits. */
export function bodyReader(route: Route) {
  const { maxMiB = 1, wrapperLevels } = route.bodyLimits ?? {};
  const isOptional = isBodyOptional(route);

  return async (request: ApiRequest): Promise<JsonBody> => {
    const bytes = await request.readBody(maxMiB * MIB);
    if (route.takesBytes || (isOptional && bytes.length === 0)) return { ...NO_BODY, bytes };

    let text: string;
    let value: unknown;
    try {
      text = utf8.decode(bytes);
      value = JSON.parse(text);
    } catch {
      // The parser's own message quotes the payload.
      throw new Problem(400, 'invalid_json', 'The body is not valid JSON. Send one JSON object, encoded as UTF-8.');
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new Problem(422, 'invalid_input', 'The body must be one JSON object.');
    }
    return { value, bytes, sources: memberSources(text, wrapperLevels) };
  };
}
