import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createReceiver } from '@hookseal/verifier';
import { bodyField } from '../input/bytes.js';
import { KEY_OPTIONS, keysOf } from '../input/keys.js';
import { parseOptions, secondsOf, TEXT, urlOf } from '../input/options.js';
import { describeArrival } from '../listen/describe.js';
import { inspect } from '../listen/inspect.js';
import { type Command, UsageError } from '../terminal/command.js';
import { printable, toJson } from '../terminal/printable.js';

const OPTIONS = { ...KEY_OPTIONS, port: TEXT, host: TEXT, 'public-url': TEXT, 'verify-token': TEXT, tolerance: TEXT };

export const run: Command = async (args, terminal) => {
  const { values } = parseOptions(args, OPTIONS, 0);
  const { port = '8787' } = values;
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65_535) throw new UsageError('--port must be from 0 to 65535.');
  // To Node, an empty host means every interface.
  const host = values.host?.trim() || '127.0.0.1';
  const settings = {
    ...keysOf(values, terminal),
    toleranceSeconds: secondsOf('--tolerance', values.tolerance),
    publicUrl: urlOf('--public-url', values['public-url']),
    verifyToken: values['verify-token'],
  };
  // Refuses a bad secret now, not at the first request.
  createReceiver(settings);

  const server = createServer((request, response) => {
    inspect(request, settings, ({ status, headers, body }) => response.writeHead(status, headers).end(body)).then(
      ({ body, ...rest }) =>
        terminal.out(values.json ? toJson({ ...rest, ...bodyField(body) }) : describeArrival({ ...rest, body })),
      (error: Error) => {
        response.destroy();
        terminal.err(`hookseal: ${printable(error.message)}`);
      },
    );
  });
  await once(server.listen(Number(port), host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`Cannot listen on ${host}, port ${port} (${error.code}). Choose another --port or --host.`);
  });
  const interrupted = terminal.interrupted();
  const bound = server.address() as AddressInfo;
  const url = `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
  const scheme = settings.scheme.name;
  terminal.out(values.json ? toJson({ listening: url, scheme }) : `Listening on ${url} for ${scheme} webhooks.\n`);

  await interrupted;
  server.close().closeAllConnections();
  return 0;
};
