import { layOutJson } from '../input/json-layout.js';
import { unicodeEscape } from '../terminal/printable.js';
import type { Attempt, Guess } from './hypothesis.js';

const LAYOUTS = [
  ['with no whitespace', '', ''],
  ['with a space after each comma and colon', '', ' '],
  ['indented by 2 spaces', '  ', ' '],
  ['indented by 4 spaces', '    ', ' '],
  ['indented by tabs', '\t', ' '],
] as const;

const ascii = (json: string) => json.replace(/[\u0080-\uffff]/g, unicodeEscape);
const rewritten = (json: string) => JSON.stringify(JSON.parse(json));
const sortKeys = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const sorted = (json: string) => JSON.stringify(JSON.parse(json), sortKeys);

/** The ways in which the JSON writers of JavaScript, Python, PHP and Go spell the same value. */
const SPELLINGS: [description: string, respell: (json: string) => string][] = [
  ['', (json) => json],
  [', and no needless escapes', rewritten],
  [', and non-ASCII characters escaped', ascii],
  [', and slashes and non-ASCII characters escaped', (json) => ascii(rewritten(json)).replaceAll('/', '\\/')],
  [', and <, > and & escaped', (json) => json.replace(/[<>&]/g, unicodeEscape)],
  [', and sorted keys', sorted],
  [', sorted keys, and non-ASCII characters escaped', (json) => ascii(sorted(json))],
];

/** Guesses that the body was parsed and serialised again between the signing and the check. */
export function* reserialisedBody({ body }: Attempt): Iterable<Guess> {
  const text = body.toString();
  const compact = layOutJson(text, '', '');
  if (compact === undefined) return;
  const tried = new Set([text]);
  for (const [spelling, respell] of SPELLINGS) {
    const json = respell(compact);
    for (const [layout, indent, space] of LAYOUTS) {
      const original = layOutJson(json, indent, space);
      if (original === undefined || tried.has(original)) continue;
      tried.add(original);
      yield {
        cause: 'reserialised_body',
        message: `The body was re-serialised. The sender signed the same JSON ${layout}${spelling}.`,
        fix: 'Verify the raw bytes, before any JSON parser or formatter. A sender must send the very bytes that it signs.',
        change: { body: Buffer.from(original) },
      };
    }
  }
}
