// Parsing and serialising again would round large integers and reorder keys, and Node 20's `JSON.parse` does not
// expose the source. So these functions find where values begin and end. They leave the grammar to `JSON.parse`.
import { Problem } from '../core/problem.js';
import { invalidJson } from './refusals.js';

// The default limit of System.Text.Json, the strictest common parser. The webhook's body nests as the request does.
const MAX_DEPTH = 64;
/** Members whose content is the client's own, which no schema of ours walks. Only the body's size limits them. */
const FREE_FORM = new Set(['data', 'payload', 'schema', 'schemas']);

const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

const tooDeep = () => new Problem(422, 'too_deep', `The body nests more than ${MAX_DEPTH} levels deep. Flatten it.`);

/** The place of the quote that closes the string which opens at `start`. */
function endOfString(json: string, start: number): number {
  const quote = json.indexOf('"', start + 1);
  if (quote < 0) throw invalidJson();
  if (json.charCodeAt(quote - 1) !== BACKSLASH) return quote;
  for (let at = start + 1; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) return at;
    if (code === BACKSLASH) at++;
  }
  throw invalidJson();
}

/** The place of the comma, colon or bracket that follows the value at `start`. */
function endOfValue(json: string, start: number, maxDepth = Infinity): number {
  let depth = 0;
  for (let at = start; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
      if (++depth > maxDepth) throw tooDeep();
    } else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
      if (depth-- === 0) return at;
    } else if (depth === 0 && (code === COMMA || code === COLON)) return at;
  }
  throw invalidJson();
}

function nameIn(source: string): string {
  try {
    return source.includes('\\') ? JSON.parse(source) : source.slice(1, -1);
  } catch {
    throw invalidJson();
  }
}

export interface ShapeLimits {
  /** Levels around the part that the nesting limit is for. */
  wrapperLevels?: number;
  /** Members and elements, other than those within a payload. Default 10,000. */
  maxValues?: number;
}

export interface Outline {
  /** The text, with `0` in place of each payload. */
  frame: string;
  /** The text of each name and value of the top level, in turn. */
  parts: string[];
}

/** Checks the nesting and the number of values in text that may not be JSON, at a small part of the cost of parsing it. */
export function outlineOf(json: string, { wrapperLevels = 0, maxValues = 10_000 }: ShapeLimits): Outline {
  const parts: string[] = [];
  let [frame, framedTo, partStart, nameStart, nameEnd, depth, values, colons] = ['', 0, 0, 0, 0, 0, 0, 0];

  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) {
      nameStart = at;
      at = endOfString(json, at);
      nameEnd = at + 1;
      continue;
    }
    const opens = code === OPEN_OBJECT || code === OPEN_ARRAY;
    const closes = code === CLOSE_OBJECT || code === CLOSE_ARRAY;
    if (!opens && !closes && code !== COMMA && code !== COLON) continue;

    if ((opens || code === COMMA) && ++values > maxValues) {
      const limit = maxValues.toLocaleString('en');
      throw new Problem(422, 'invalid_input', `The body has over ${limit} fields and list items. Send fewer.`);
    }
    if (opens && ++depth > MAX_DEPTH + wrapperLevels) throw tooDeep();
    if (depth === 1) {
      if (!opens) parts.push(json.slice(partStart, at).trim());
      partStart = at + 1;
    }
    if (closes && depth-- === 0) throw invalidJson();
    if (code !== COLON) continue;

    if (++colons > values || nameStart < framedTo) throw invalidJson();
    const isPayload = depth === wrapperLevels + 1 && FREE_FORM.has(nameIn(json.slice(nameStart, nameEnd)));
    if (!isPayload) continue;
    const end = endOfValue(json, at + 1, MAX_DEPTH - 1);
    if (!json.slice(at + 1, end).trim()) throw invalidJson();
    frame += `${json.slice(framedTo, at + 1)}0`;
    framedTo = end;
    at = end - 1;
  }
  return { frame: frame + json.slice(framedTo), parts: parts[0] ? parts : [] };
}

/** Cuts a valid JSON array into the text of its elements, or an object into that of its names and values in turn. */
export function partSources(json: string): string[] {
  const parts: string[] = [];
  for (let start = json.search(/[[{]/) + 1, isLast = false; !isLast; ) {
    const end = endOfValue(json, start);
    const part = json.slice(start, end).trim();
    if (part) parts.push(part);
    isLast = json[end] === ']' || json[end] === '}';
    start = end + 1;
  }
  return parts;
}

/** Pairs the names and values of an object. */
export function membersOf(parts: string[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) sources.set(nameIn(parts[at] as string), parts[at + 1] as string);
  if (sources.size * 2 < parts.length) throw new Problem(422, 'invalid_input', 'A field is repeated. Give each once.');
  return sources;
}

/** The text of each member of a valid JSON object. */
export const memberSources = (json: string) => membersOf(partSources(json));
