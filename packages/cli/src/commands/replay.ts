import type { Scheme } from '@hookseal/protocol';
import { schemesThatRead } from '../diagnosis/other-scheme.js';
import { bodyField, readInput } from '../input/bytes.js';
import { type Capture, parseCapture } from '../input/capture.js';
import { type HeaderPair, headerOptions, headerValue, replacing } from '../input/head.js';
import { KEY_OPTIONS, keysOf } from '../input/keys.js';
import { FLAG, HEADER, parseOptions, TEXT, urlOf } from '../input/options.js';
import { inspect } from '../listen/inspect.js';
import { destinationOf, targetAt } from '../relay/destination.js';
import { endToEnd } from '../relay/headers.js';
import { send, timeoutOf } from '../relay/send.js';
import { resign } from '../replay/resign.js';
import { bodyLines } from '../terminal/body-lines.js';
import { type Command, InputError, UsageError } from '../terminal/command.js';
import { printableLine, toJson } from '../terminal/printable.js';

const OPTIONS = { ...KEY_OPTIONS, url: TEXT, new: FLAG, 'public-url': TEXT, header: HEADER, timeout: TEXT };
/** These headers give the saved request's destination and length, which are wrong for the replay. */
const OUTDATED = /^(:.*|host|content-length|forwarded|x-forwarded-(host|proto|port))$/;

export const run: Command = async (args, terminal) => {
  const { values, positionals } = parseOptions(args, OPTIONS, 1);
  if (values.url === undefined) throw new UsageError('Name the app with --url, as in: --url http://localhost:3000');
  const app = destinationOf('--url', values.url);
  const [publicUrl, timeoutSeconds] = [urlOf('--public-url', values['public-url']), timeoutOf(values.timeout)];
  const capture = parseCapture(await readInput('request', positionals[0] ?? '-', terminal));
  const schemeName = values.scheme ?? capture.remarks?.scheme;
  const { scheme, secret } = keysOf({ ...values, scheme: schemeName }, terminal);
  await checkScheme(capture, scheme, schemeName !== undefined);

  const headers = replacing([['host', app.host], ...headersToSend(capture)], headerOptions(values.header));
  const target = targetAt(app, targetIn(capture));
  const origin = `${app.protocol}//${headerValue(headers, 'host')}`;
  const saved = { method: capture.method ?? 'POST', target, headers, body: capture.body };
  const { request, isRepeat, ...signed } = await resign(
    saved,
    { scheme, secret, origin, publicUrl },
    values.new ?? false,
  );
  const { id = signed.id, type } = await inspect(request, { scheme, secret: undefined, publicUrl }, Date.now());
  const { status, body } = await send(app, request, { timeoutSeconds });

  const ok = status >= 200 && status < 300;
  const notes: string[] = [];
  if (ok && isRepeat)
    notes.push(
      'It is the same event as before, so an inbox that has completed it runs no handler. --new sends it as a new one.',
    );
  if (status === 401 && scheme.needsUrl)
    notes.push(`The ${scheme.name} scheme signs the URL. If the app has a publicUrl, pass it with --public-url.`);
  const lines = [
    `Sent ${[type, id].filter(Boolean).join(' ') || 'the request'} (${scheme.name}). The app answered ${status}.`,
    ...bodyLines(body).map((line) => `  ${line}`),
    ...notes.map((note) => `Note: ${note}`),
  ];
  const report = { ok, status, scheme: scheme.name, id, type, sameEvent: isRepeat, notes, ...bodyField(body) };
  terminal.out(values.json ? toJson(report) : lines.map(printableLine).join('\n'));
  return ok ? 0 : 1;
};

/** A request signed in the wrong scheme would be refused by the app with no explanation, so this refuses it first. */
async function checkScheme(capture: Capture, scheme: Scheme, isChosen: boolean): Promise<void> {
  const attempt = { ...capture, scheme, secret: [], url: undefined, nowMs: Date.now(), toleranceSeconds: undefined };
  const readers = await schemesThatRead({ ...attempt, method: capture.method });
  if (readers.includes(scheme) || (isChosen && readers.length === 0)) return;
  const advice = readers[0] ? `It looks like --scheme ${readers[0].name}.` : 'To sign it anyway, pass --scheme.';
  throw new UsageError(`The saved request is not signed in the ${scheme.name} scheme. ${advice}`);
}

function headersToSend({ headers, remarks }: Capture): HeaderPair[] {
  const kept = endToEnd(headers.flat()).filter(([name]) => !OUTDATED.test(name));
  // Node writes headers as Latin-1. A capture that `listen` did not save was read as UTF-8, so it is converted back.
  const sent = remarks ? kept : kept.map(([name, value]): HeaderPair => [name, Buffer.from(value).toString('latin1')]);
  if (sent.every(([, value]) => /^[\t -~\x80-\xff]*$/.test(value))) return sent;
  throw new InputError('A saved header has a control character, which HTTP cannot send. Remove it.');
}

function targetIn({ target, headers }: Capture): string {
  const text = target ?? headerValue(headers, ':path') ?? '/';
  return text.replace(/[^!-~]+/g, encodeURIComponent);
}
