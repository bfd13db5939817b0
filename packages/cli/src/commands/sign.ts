import { isUtf8 } from 'node:buffer';
import { signRequest } from '@hookseal/verifier/testing';
import { bodyField, readInput } from '../input/bytes.js';
import { headerOptions } from '../input/head.js';
import { KEY_OPTIONS, keysOf } from '../input/keys.js';
import { FLAG, HEADER, methodOf, nowMsOf, parseOptions, TEXT, urlOf } from '../input/options.js';
import { type Command, UsageError } from '../terminal/command.js';
import { curlLine } from '../terminal/curl.js';
import { toJson } from '../terminal/printable.js';

const OPTIONS = {
  ...KEY_OPTIONS,
  body: TEXT,
  data: TEXT,
  curl: FLAG,
  url: TEXT,
  method: TEXT,
  id: TEXT,
  type: TEXT,
  now: TEXT,
  header: HEADER,
};

export const run: Command = async (args, terminal) => {
  const { values } = parseOptions(args, OPTIONS, 0);
  const { scheme, secret } = keysOf(values, terminal);
  const url = urlOf('--url', values.url);
  if (!url && values.curl) throw new UsageError('--curl needs --url: where the request goes.');
  if (!url && scheme.needsUrl) throw new UsageError(`The ${scheme.name} scheme signs the URL. Pass it with --url.`);
  if (values.body !== undefined && values.data !== undefined) throw new UsageError('Pass either --body or --data.');
  if ((values.body ?? values.data) === undefined && !values.curl && !values.json) {
    throw new UsageError('A signature needs a body. Pass it with --body FILE or --data TEXT.');
  }
  const file = values.body === undefined ? undefined : await readInput('body', values.body, terminal);
  const signed = await signRequest({
    scheme,
    secret,
    url,
    // The file is passed as text where possible, so that a form gets the content type of a form.
    body: file && isUtf8(file) ? file.toString() : (file ?? values.data),
    method: methodOf(values.method),
    id: values.id,
    type: values.type,
    timestamp: nowMsOf(values.now),
    headers: Object.fromEntries(new Headers(headerOptions(values.header))),
  });
  const { method, headers } = signed;
  const body = Buffer.from(signed.body);
  if (!values.curl && !values.json && !body.equals(file ?? Buffer.from(values.data ?? ''))) {
    throw new UsageError(
      `The ${scheme.name} scheme writes into the body, so headers are not enough. Add --curl or --json.`,
    );
  }
  const curl = values.curl && signed.url ? curlLine({ method, url: signed.url, headers, body }) : undefined;
  if (values.json) terminal.out(toJson({ ok: true, method, url: signed.url, headers, ...bodyField(body), curl }));
  else if (curl) terminal.out(curl);
  else {
    for (const [name, value] of Object.entries(headers)) terminal.out(`${name}: ${value}`);
    if (signed.url !== url) terminal.err(`The body's hash is part of the URL. Send the request to ${signed.url}`);
  }
  return 0;
};
