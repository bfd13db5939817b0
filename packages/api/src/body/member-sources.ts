// Parsing and serialising again would round large integers and reorder keys, and Node 20's `JSON.parse` does not
// expose the source. So these functions find where values begin and end.
import { Problem } from '../core/problem.js';
import {
  afterSpace,
  afterString,
  afterValue,
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  OPEN_ARRAY,
  OPEN_OBJECT,
  QUOTE,
} from './json-syntax.js';
import { invalidJson, MAX_DEPTH, tooDeep } from './refusals.js';

/** Members whose content is the client's own, which no schema of ours walks. Only the body's size limits them. */
const FREE_FORM = new Set(['data', 'payload', 'schema', 'schemas']);

const EMPTIED: Record<string, string> = { '{': '{}', '[': '[]' };

const nameIn = (source: string): string => (source.includes('\\') ? JSON.parse(source) : source.slice(1, -1));

export interface ShapeLimits {
  /** How many levels wrap the part that the nesting limit applies to, as a batch wraps its events. */
  wrapperLevels?: number;
  /** The most members and elements that a body may have, not counting those inside a payload. Default 10,000. */
  maxValues?: number;
}

interface Outline {
  /** The text, with each payload that is an object or an array left empty. */
  frame: string;
  /** The text of the top level's names and values, alternating: name, value, name, value. */
  parts: string[];
}

/** Checks the nesting, the number of values and the payloads' syntax. The text is JSON if its `frame` then parses. */
export function outlineOf(json: string, { wrapperLevels = 0, maxValues = 10_000 }: ShapeLimits): Outline {
  const parts: string[] = [];
  let [frame, framedTo, partStart, nameStart, nameEnd, depth, values, colons] = ['', 0, 0, 0, 0, 0, 0, 0];

  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) {
      nameStart = at;
      nameEnd = afterString(json, at);
      at = nameEnd - 1;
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

    if (++colons > values || afterSpace(json, nameEnd) !== at || nameEnd === 0) throw invalidJson();
    const isPayload = depth === wrapperLevels + 1 && FREE_FORM.has(nameIn(json.slice(nameStart, nameEnd)));
    if (!isPayload) continue;
    const start = afterSpace(json, at + 1);
    const end = afterValue(json, start, MAX_DEPTH - 1);
    frame += json.slice(framedTo, start) + (EMPTIED[json.charAt(start)] ?? json.slice(start, end));
    framedTo = end;
    at = end - 1;
  }
  return { frame: frame + json.slice(framedTo), parts: parts[0] ? parts : [] };
}

/** Cuts a valid JSON array into the text of its elements, or an object into the text of its names and values, alternating. */
export function partSources(json: string): string[] {
  const parts: string[] = [];
  let start = afterSpace(json, afterSpace(json, 0) + 1);
  while (start < json.length && json[start] !== ']' && json[start] !== '}') {
    const end = afterValue(json, start, Infinity);
    parts.push(json.slice(start, end));
    start = afterSpace(json, afterSpace(json, end) + 1);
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
