// A payload is passed on as text, so it needs checking but not parsing. JSON.parse cannot say where a value ends, and
// makes hundreds of megabytes of objects out of a batch such as [{},{},…], during which no other request is served.
import { invalidJson, tooDeep } from './refusals.js';

export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
const SPACE = 0x20;

const UNESCAPED = String.raw`[^"\\\0-\x1f]*`;
const ESCAPE = String.raw`\\(?:["\\/bfnrt]|u[\da-fA-F]{4})`;
/** Matches part of a string's content, or nothing. Repeats are bounded, here and below, since each one uses the regex engine's stack. */
const CHARACTERS = new RegExp(`${UNESCAPED}(?:${ESCAPE}${UNESCAPED}){0,256}`, 'y');
const NUMBER_OR_WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

const BLANK = String.raw`[ \t\n\r]*`;
const PLAIN_STRING = `"${UNESCAPED}"`;
const PLAIN_MEMBER = `${BLANK}${PLAIN_STRING}${BLANK}:${BLANK}(?:${PLAIN_STRING}|${NUMBER_OR_WORD.source})${BLANK}`;
/**
 * A fast path. It matches a run of members with no escape or nesting, and the object's closing brace if that follows.
 * It may match nothing.
 */
const PLAIN_MEMBERS = new RegExp(`(?:${PLAIN_MEMBER},){0,256}(?:${PLAIN_MEMBER}\\})?`, 'y');

function after(pattern: RegExp, json: string, at: number): number {
  pattern.lastIndex = at;
  if (!pattern.test(json)) throw invalidJson();
  return pattern.lastIndex;
}

export function afterSpace(json: string, start: number): number {
  let at = start;
  for (; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code > SPACE || (code !== SPACE && code !== 0x0a && code !== 0x0d && code !== 0x09)) break;
  }
  return at;
}

/** The index just after the string that opens at `start`. */
export function afterString(json: string, start: number): number {
  for (let at = start + 1; ; ) {
    const end = after(CHARACTERS, json, at);
    if (json.charCodeAt(end) === QUOTE) return end + 1;
    if (end === at) throw invalidJson();
    at = end;
  }
}

function afterName(json: string, start: number): number {
  const quote = afterSpace(json, start);
  if (json.charCodeAt(quote) !== QUOTE) throw invalidJson();
  const colon = afterSpace(json, afterString(json, quote));
  if (json.charCodeAt(colon) !== COLON) throw invalidJson();
  return colon + 1;
}

/** The index just after the value at `start`. Throws unless it is valid JSON that nests at most `maxDepth` levels. */
export function afterValue(json: string, start: number, maxDepth: number): number {
  let at = afterSpace(json, start);
  const first = json.charCodeAt(at);
  if (first === QUOTE) return afterString(json, at);
  if (first !== OPEN_OBJECT && first !== OPEN_ARRAY) return after(NUMBER_OR_WORD, json, at);
  if (maxDepth === 0) throw tooDeep();

  const close = first === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY;
  at = afterSpace(json, at + 1);
  if (json.charCodeAt(at) === close) return at + 1;
  for (;;) {
    if (first === OPEN_OBJECT) {
      at = after(PLAIN_MEMBERS, json, at);
      if (json.charCodeAt(at - 1) === CLOSE_OBJECT) return at;
      at = afterName(json, at);
    }
    at = afterSpace(json, afterValue(json, at, maxDepth - 1));
    const next = json.charCodeAt(at++);
    if (next === close) return at;
    if (next !== COMMA) throw invalidJson();
  }
}
