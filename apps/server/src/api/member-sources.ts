import { Problem } from './problem.js';

// The default limit of System.Text.Json, the strictest common parser. The webhook's body nests as the request does.
const MAX_DEPTH = 64;

/**
 * Cuts a valid JSON object into the text of its members. Parsing and serialising again would round large
 * integers and reorder keys, and Node 20's `JSON.parse` does not expose the source.
 */
export function memberSources(json: string): Map<string, string> {
  const sources = new Map<string, string>();
  let depth = 0;
  let start = 0;
  let name: string | undefined;

  const endMember = (end: number) => {
    if (name === undefined) return;
    if (sources.has(name)) throw new Problem(422, 'invalid_input', 'A top-level field is repeated. Give each once.');
    sources.set(name, json.slice(start, end).trim());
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
        if (depth > MAX_DEPTH) {
          throw new Problem(422, 'too_deep', `The body nests more than ${MAX_DEPTH} levels deep. Flatten it.`);
        }
        break;
      case '}':
      case ']':
        if (depth-- === 1) endMember(at);
        break;
      case ':':
        if (depth !== 1) break;
        name = JSON.parse(json.slice(start, at));
        start = at + 1;
        break;
      case ',':
        if (depth === 1) endMember(at);
    }
  }
  return sources;
}
