import { Problem } from '../core/problem.js';

// The default limit of System.Text.Json, the strictest common parser. The webhook's body nests as the request does.
const MAX_DEPTH = 64;

/**
 * Cuts a valid JSON array into the text of its elements, or an object into that of its names and values in turn.
 * Parsing and serialising again would round large integers and reorder keys, and Node 20's `JSON.parse` does not
 * expose the source. `wrapperLevels` do not count towards the nesting limit.
 */
export function partSources(json: string, wrapperLevels = 0): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;

  const endPart = (end: number) => {
    const part = json.slice(start, end).trim();
    if (part) parts.push(part);
    start = end + 1;
  };

  for (let at = 0; at < json.length; at++) {
    switch (json[at]) {
      case '"':
        for (at++; json[at] !== '"'; at++) if (json[at] === '\\') at++;
        break;
      case '{':
      case '[':
        if (++depth === 1) start = at + 1;
        if (depth > MAX_DEPTH + wrapperLevels) {
          throw new Problem(422, 'too_deep', `The body nests more than ${MAX_DEPTH} levels deep. Flatten it.`);
        }
        break;
      case '}':
      case ']':
        if (depth-- === 1) endPart(at);
        break;
      case ':':
      case ',':
        if (depth === 1) endPart(at);
    }
  }
  return parts;
}

/** The text of each member of a valid JSON object. */
export function memberSources(json: string, wrapperLevels = 0): Map<string, string> {
  const parts = partSources(json, wrapperLevels);
  const sources = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) sources.set(JSON.parse(parts[at] as string), parts[at + 1] as string);
  if (sources.size * 2 < parts.length) throw new Problem(422, 'invalid_input', 'A field is repeated. Give each once.');
  return sources;
}
