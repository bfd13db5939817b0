import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readInput } from '../input/bytes.js';
import { headerOptions } from '../input/head.js';
import { KEY_OPTIONS, keysOf } from '../input/keys.js';
import { HEADER, parseOptions, secondsOf, TEXT, urlOf } from '../input/options.js';
import { probe } from '../probe/probe.js';
import { formatReport, toJUnit } from '../probe/report.js';
import { type Command, UsageError } from '../terminal/command.js';
import { toJson } from '../terminal/printable.js';

const OPTIONS = {
  ...KEY_OPTIONS,
  body: TEXT,
  header: HEADER,
  'public-url': TEXT,
  tolerance: TEXT,
  timeout: TEXT,
  junit: TEXT,
};

export const run: Command = async (args, terminal) => {
  const { values, positionals } = parseOptions(args, OPTIONS, 1);
  const url = urlOf("The receiver's URL", positionals[0]);
  if (!url) throw new UsageError("Name the receiver's URL, as in: hookseal probe http://localhost:3000/hooks");
  const { scheme, secret } = keysOf(values, terminal);
  if (secret.length > 1) throw new UsageError('probe takes one --secret.');
  const report = await probe({
    url,
    scheme,
    secret: secret[0] as string,
    body: values.body === undefined ? undefined : await readInput('body', values.body, terminal),
    headers: Object.fromEntries(new Headers(headerOptions(values.header))),
    publicUrl: urlOf('--public-url', values['public-url']),
    toleranceSeconds: secondsOf('--tolerance', values.tolerance),
    timeoutSeconds: secondsOf('--timeout', values.timeout),
  });
  terminal.out(values.json ? toJson(report) : formatReport(report));
  if (values.junit !== undefined) {
    await mkdir(dirname(values.junit), { recursive: true });
    await writeFile(values.junit, toJUnit(report));
  }
  return report.ok ? 0 : 1;
};
