import { isAscii } from 'node:buffer';
import { Problem } from '../core/problem.js';
import { isBodyOptional, type Route } from '../core/route.js';
import { SMALL_BODY_BYTES } from './budget.js';
import { membersOf, outlineOf, type ShapeLimits } from './member-sources.js';
import { invalidJson, MIB } from './refusals.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export interface BodyLimits extends ShapeLimits {
  /** Default 1, which is the sender's own limit on a webhook's body, so nothing larger could be sent. */
  maxMiB?: number;
  /** Payloads are checked but not parsed, so they are empty in the body. The handler takes them from `sources`. */
  leavesPayloads?: true;
}

interface JsonBody {
  value: unknown;
  bytes: Uint8Array;
  /** The text of each top-level member, as the client wrote it. */
  sources: Map<string, string>;
}

export const NO_BODY: JsonBody = { value: {}, bytes: new Uint8Array(), sources: new Map() };

export const maxBytesOf = ({ body, takesBytes, bodyLimits }: Route) =>
  body || takesBytes || bodyLimits ? (bodyLimits?.maxMiB ?? 1) * MIB : SMALL_BODY_BYTES;

/** Makes a parser of a route's body as a JSON object, within the limits on its shape. */
export function bodyParser(route: Route): (bytes: Uint8Array) => JsonBody {
  const limits = route.bodyLimits ?? {};
  const isOptional = isBodyOptional(route);

  return (bytes) => {
    if (route.takesBytes || (isOptional && bytes.length === 0)) return { ...NO_BODY, bytes };
    const text = orInvalid(textOf, bytes);
    const { frame, parts } = outlineOf(text, limits);
    const value: unknown = orInvalid(JSON.parse, limits.leavesPayloads ? frame : text);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new Problem(422, 'invalid_input', 'The body must be one JSON object.');
    }
    return { value, bytes, sources: membersOf(parts) };
  };
}

/** Most JSON is ASCII, which needs only a copy. */
const textOf = (bytes: Uint8Array) =>
  isAscii(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1') : utf8.decode(bytes);

function orInvalid<Input, Output>(read: (input: Input) => Output, input: Input): Output {
  try {
    return read(input);
  } catch {
    throw invalidJson();
  }
}
