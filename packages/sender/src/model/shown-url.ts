import { unescape as decode } from 'node:querystring';

/** A part of a path that is long enough to be a token, as the last one in a chat service's URL is. */
const LONG_PART = /(?<=\/)(?<!:\/\/)[^/]{16,}/g;
const PLAIN_WORDS = /^[a-z]{1,14}(?:[-_.](?:[a-z]{1,14}|v?\d{1,2}))+$/;

/** Leaves only the end of each part of a path that may be a token, which is enough to tell two apart. */
export const hidePathTokens = (path: string) =>
  path.replace(LONG_PART, (part) => (PLAIN_WORDS.test(part) ? part : `…${part.slice(-4)}`));

/** A parameter's name is kept, unless it has no value: then the name may be the credential. */
const hideValues = (query: string) => query.replace(/[^&]+/g, (part) => `${/^[^=]+=(?=[^=])/.exec(part)?.[0] ?? ''}…`);

/** A URL without what may be a credential: the values in its query, and tokens in its path. */
export const hideUrlSecrets = (url: string) =>
  url.replace(/^[^?#]*/, hidePathTokens).replace(/(?<=[?#]).*/s, hideValues);

/** What `hideUrlSecrets()` hides, both as it is sent and as a server decodes it. */
export function secretsInUrl(url: string): string[] {
  const parsed = URL.parse(url);
  if (!parsed) return [];
  const { pathname, search } = parsed;
  const tokens = (pathname.match(LONG_PART) ?? []).filter((part) => !PLAIN_WORDS.test(part));
  const values = search
    .slice(1)
    .split('&')
    .map((part) => part.replace(/^[^=]+=(?=[^=])/, ''));
  return [
    ...new Set([...tokens, ...values].flatMap((each) => [each, decode(each), decode(each.replaceAll('+', ' '))])),
  ];
}
