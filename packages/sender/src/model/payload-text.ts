import { isUtf8 } from 'node:buffer';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { unquote } from './pasted.js';

/** A match as the payload has it, with the text on each side. JSON's escapes are undone. */
export interface Excerpt {
  before: string;
  match: string;
  after: string;
}

const CONTEXT = { before: 32, after: 56 };
const PREVIEW_CHARACTERS = 160;
/** A large body is searched in pieces, which overlap by more than the longest text can take when it is escaped twice. */
const PIECE = { bytes: 128 * 1024, overlap: 4096 };

const ESCAPE = /\\(?:u([\da-fA-F]{4})|(["\\/bfnrt]))/g;
const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const ENVELOPE = /^\{"type":"[^"]*","timestamp":"[^"]*",(?:"test":true,)?"data":/;

const unescaped = (json: string) =>
  json.replace(ESCAPE, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[letter] ?? letter),
  );

/** It keeps every character's place: İ is the only letter whose lower case is longer. */
const caseless = (text: string) => text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/\p{Cs}/gu, '');
const bufferOf = ({ buffer, byteOffset, byteLength }: Uint8Array) => Buffer.from(buffer, byteOffset, byteLength);
const looksLikeJson = (body: Buffer) => /^\s*["[{]/.test(body.toString('utf8', 0, 256));

/** The start of an event's data, on one line. Null if the body is not text. */
export function previewOf(bytes: Uint8Array): string | null {
  const body = bufferOf(bytes);
  if (!isUtf8(body)) return null;
  const start = body.toString('utf8', 0, 2048);
  const data = ENVELOPE.test(start) ? start.replace(ENVELOPE, '').slice(0, -1) : start;
  const line = oneLine(looksLikeJson(body) ? unescaped(data) : data);
  return line.length > PREVIEW_CHARACTERS ? `${oneLine(line.slice(0, PREVIEW_CHARACTERS))}…` : line;
}

/** Makes a function that finds the first place of a text in a body, whatever its letter case and JSON's escapes. */
export function textFinder(pasted: string): (body: Uint8Array) => Promise<Excerpt | undefined> {
  const text = unquote(pasted);
  // It may have been copied from JSON that was escaped, or indented for a screen.
  const spellings = [text, unescaped(text)].flatMap((each) => [each, each.replaceAll('": ', '":')]);
  const wanted = [...new Set(spellings.map((each) => caseless(each.normalize())))];

  function findIn(given: string, from: number): Excerpt | undefined {
    const piece = given.normalize();
    const lower = caseless(piece);
    for (const each of wanted) {
      const at = lower.indexOf(each, from);
      if (at < 0) continue;
      const [start, end] = [Math.max(0, at - CONTEXT.before), at + each.length];
      return {
        before: (start > 0 ? '…' : '') + oneLine(piece.slice(start, at)),
        match: piece.slice(at, end),
        after: oneLine(piece.slice(end, end + CONTEXT.after)) + (end + CONTEXT.after < piece.length ? '…' : ''),
      };
    }
    return undefined;
  }

  return async (bytes) => {
    const body = bufferOf(bytes);
    const isJson = looksLikeJson(body);
    for (let start = 0; start < body.length; start += PIECE.bytes) {
      if (start > 0) await nextTurn();
      const written = body.toString('utf8', start, start + PIECE.bytes + PIECE.overlap);
      const piece = isJson ? unescaped(written) : written;
      // A later piece may begin inside an escape, and the piece before has covered its start.
      const from = start > 0 ? CONTEXT.before : 0;
      // A string may itself hold JSON, which is then escaped twice.
      const found =
        findIn(piece, from) ?? (isJson && piece.includes('\\') ? findIn(unescaped(piece), from) : undefined);
      if (found) return found;
    }
    return undefined;
  };
}
