import { unescape as percentDecode } from 'node:querystring';
import { printable } from '../terminal/printable.js';
import type { Check } from './check.js';
import { type Answer, TIMED_OUT } from './exchange.js';
import type { ProbeSettings } from './options.js';
import type { ProbeCheck } from './report.js';

const MAX_EXCERPT_LENGTH = 80;
// Finds text to redact. A receiver may quote the signature that it expected, which the probe cannot know in advance.
const TOKEN = /[\w+/=%\\-]{16,}/g;
const WORDS = /^[A-Z]?[a-z]+([_-][a-z]+)+$/;

export function verdict(check: Check, answer: Answer, settings: ProbeSettings): ProbeCheck {
  const { name, expected } = check;
  if (answer.status === undefined) {
    const got = answer.code === TIMED_OUT ? `no answer in ${settings.timeoutSeconds} s` : `no answer (${answer.code})`;
    return { name, result: 'fail', expected, got, fix: silenceFix(check, answer.code) };
  }
  const { status, text } = answer;
  // A 408 or a 429 says nothing about whether the request was verified.
  const isVerdict = status !== 408 && status !== 429;
  if (isVerdict && `${Math.floor(status / 100)}xx` === expected) {
    return { name, result: 'pass', expected, got: String(status) };
  }
  const got = `${status} ${excerpt(text, settings)}`.trim();
  return { name, result: 'fail', expected, got, fix: statusFix(check, status) };
}

function silenceFix({ expected }: Check, code: string): string {
  if (code === TIMED_OUT)
    return 'Check that the receiver is reachable and answers on every path, or raise the timeout.';
  if (/CERT|TLS|SSL|EPROTO|SIGNATURE/.test(code)) {
    return 'TLS failed. Check that the port speaks https. To trust a private authority, set NODE_EXTRA_CA_CERTS.';
  }
  if (expected === '4xx') return 'The receiver dropped the connection or crashed. Catch the error and answer 401.';
  return 'The receiver could not be reached, or hung up. Check that it is running, and the host and port of the URL.';
}

function statusFix({ expected, fix }: Check, status: number): string {
  if (status >= 300 && status < 400) {
    return 'Senders do not follow redirects. Use the final URL, and keep login redirects off this route.';
  }
  if (status === 408 || status === 429) return 'The request was throttled, not judged. Lift the limit and probe again.';
  if (status >= 500 && expected === '4xx') {
    return 'Catch verification errors and answer 401, and compare lengths before bytes. A 5xx asks for a retry.';
  }
  if (status >= 500) return `The receiver failed on a valid request, so read its log. ${fix}`;
  if (status === 404 || status === 405) return `Check that the URL's path takes a POST. ${fix}`;
  return fix;
}

/** The start of a response, without anything that could be a credential. */
function excerpt(text: string, { secret, url, headers }: ProbeSettings): string {
  const { 'content-type': _type, ...others } = headers;
  const words = Object.values(others).flatMap((value) => value.split(' '));
  const given = [url.search.slice(1), ...url.searchParams.values(), url.username, url.password, ...words];
  const hidden = [
    secret.trim(),
    ...given.flatMap((value) => [value, percentDecode(value)]).filter((v) => v.length > 3),
  ];
  const redacted = hidden
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replaceAll(value, '[hidden]'), text)
    .replace(TOKEN, (token) => (WORDS.test(token) ? token : '[hidden]'));
  const line = printable(redacted.replace(/\s+/g, ' ').trim());
  return line.length > MAX_EXCERPT_LENGTH ? printable(`${line.slice(0, MAX_EXCERPT_LENGTH)}…`) : line;
}
