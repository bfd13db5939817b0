import { isIP } from 'node:net';

const MAX_URL_LENGTH = 2048;
const HOSTNAME = /^(?=.{1,253}$)[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*$/;

/** A destination that the policy does not allow. The message never holds a URL's path or query. */
export class Refusal {
  constructor(
    readonly rule: string,
    readonly message: string,
    readonly address?: string,
  ) {}
}

/** The name or address to connect to: no brackets around IPv6, no final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}

/** Applies the rules of a URL's form, which no option changes. The result is normalised, IDN included. */
export function readUrl(pasted: string): URL | Refusal {
  const text = typeof pasted === 'string' ? pasted.trim() : '';
  const tooLong = new Refusal('length', `The URL is longer than ${MAX_URL_LENGTH} characters. Use a shorter one.`);
  if (text.length > MAX_URL_LENGTH) return tooLong;
  // On the raw text, because URL drops tabs and line breaks without a word.
  if (/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u.test(text)) {
    return new Refusal(
      'control_characters',
      'The URL holds a control or invisible character, such as a line break. Remove it or percent-encode it.',
    );
  }
  // URL also repairs missing slashes and backslashes, where other parsers would read another host.
  // Not URL.canParse(): once Node 20 has optimised it, it refuses a host such as bücher.com.
  const url = /^[a-z][a-z0-9+.-]*:\/\/[^\\?]*(?:\?|$)/i.test(text) && URL.parse(text);
  if (!url) {
    return new Refusal('malformed', 'The URL is not valid. Write it in full, as in https://example.com/webhooks.');
  }
  if (url.protocol !== 'https:' && url.protocol !== 'http:') {
    return new Refusal('scheme', 'Webhooks are sent over HTTPS only. Use a URL that starts with https://.');
  }
  if (url.username || url.password) {
    return new Refusal('userinfo', 'The URL holds a user name or password. Use a custom Authorization header.');
  }
  if (text.includes('#')) {
    return new Refusal('fragment', 'The URL has a fragment, which is never sent. Remove it, or write # as %23.');
  }
  const host = hostOf(url);
  if (!isIP(host) && !HOSTNAME.test(host)) {
    return new Refusal('malformed', "The URL's host is not a valid DNS name or IP address. Check its spelling.");
  }
  return url.href.length > MAX_URL_LENGTH ? tooLong : url;
}
