import type { Attempt, Guess } from './hypothesis.js';

const EDITS: [difference: string, edit: (url: string) => string][] = [
  ['https, not http', (url) => url.replace(/^http:/i, 'https:')],
  ['http, not https', (url) => url.replace(/^https:/i, 'http:')],
  ['no port', (url) => url.replace(/^(\w+:\/\/[^/?]+):\d+(?=[/?]|$)/, '$1')],
  ['no slash at the end of its path', (url) => url.replace(/^([^?]*)\/(?=\?|$)/, '$1')],
  ['a slash at the end of its path', (url) => url.replace(/^[^?]*/, '$&/')],
];

/** Guesses that a proxy shows the receiver a different URL from the one that the provider signed. */
export function* signedUrl({ scheme, url }: Attempt): Iterable<Guess> {
  if (!scheme.needsUrl || url === undefined) return;
  for (const [difference, edit] of EDITS) {
    if (edit(url) === url) continue;
    yield {
      cause: 'signed_url',
      message: `The URL that the sender signed has ${difference}.`,
      fix: "Give the URL as the provider knows it: --url for verify, --public-url for listen, or the receiver's publicUrl.",
      change: { url: edit(url) },
    };
  }
}
