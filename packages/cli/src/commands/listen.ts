import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createReceiver } from '@hookseal/verifier';
import { bodyField } from '../input/bytes.js';
import { KEY_OPTIONS, keysOf } from '../input/keys.js';
import { parseOptions, portOf, secondsOf, TEXT, urlOf } from '../input/options.js';
import { schemeNamed } from '../input/scheme-name.js';
import { describeArrival } from '../listen/describe.js';
import { createHandler } from '../listen/handle.js';
import { listenByPulling } from '../listen/pull.js';
import { createSaver } from '../listen/save.js';
import { unverified } from '../listen/unverified.js';
import { destinationOf } from '../relay/destination.js';
import { timeoutOf } from '../relay/send.js';
import { type Command, UsageError } from '../terminal/command.js';
import { printable, printableLine, toJson } from '../terminal/printable.js';

const OPTIONS = {
  ...KEY_OPTIONS,
  port: TEXT,
  host: TEXT,
  forward: TEXT,
  pull: TEXT,
  timeout: TEXT,
  save: TEXT,
  'public-url': TEXT,
  'verify-token': TEXT,
  tolerance: TEXT,
};
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];

export const run: Command = async (args, terminal) => {
  const { values } = parseOptions(args, OPTIONS, 0);
  const { save: folder } = values;
  const port = portOf(values.port ?? '8787');
  // To Node, an empty host means every interface.
  const host = values.host?.trim() || '127.0.0.1';
  const app = values.forward === undefined ? undefined : destinationOf('--forward', values.forward);
  if (!app && values.timeout !== undefined) throw new UsageError('--timeout applies only with --forward.');
  if (
    values.pull === undefined &&
    app?.port === String(port) &&
    [host, ...(LOOPBACK.includes(host) ? LOOPBACK : [])].includes(app.hostname)
  ) {
    throw new UsageError("--forward names this listener. Give it the app's port, or choose another --port.");
  }
  const isUnverified = (app || folder !== undefined) && !values.secret && !terminal.env.HOOKSEAL_SECRET?.trim();
  const receiver = {
    ...(isUnverified
      ? { scheme: schemeNamed(values.scheme ?? 'standard'), secret: undefined }
      : keysOf(values, terminal)),
    toleranceSeconds: secondsOf('--tolerance', values.tolerance),
    publicUrl: urlOf('--public-url', values['public-url']),
    verifyToken: values['verify-token'],
  };
  // This receiver is made only to refuse a bad secret or option now, rather than at the first request.
  createReceiver(isUnverified ? { ...receiver, scheme: unverified(receiver.scheme, () => ({})) } : receiver);
  const scheme = receiver.scheme.name;
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const listener = {
    receiver,
    schemeName: values.scheme && scheme,
    forward: app && { url: app, timeoutSeconds: timeoutOf(values.timeout), signal: stop.signal },
    save: folder === undefined ? undefined : await createSaver(folder),
  };
  if (values.pull !== undefined) return listenByPulling(values, listener, terminal, stop);
  const handle = createHandler(listener);

  const server = createServer((request, response) => {
    handle(request, response).then(
      ({ body, ...rest }) =>
        terminal.out(values.json ? toJson({ ...rest, ...bodyField(body) }) : describeArrival({ ...rest, body })),
      (error: Error) => {
        response.destroy();
        terminal.err(`hookseal: ${printable(error.message)}`);
      },
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`Cannot listen on ${host}, port ${port} (${error.code}). Choose another --port or --host.`);
  });
  const interrupted = terminal.interrupted();
  const bound = server.address() as AddressInfo;
  const url = `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
  // The printed URL leaves out the query, which may hold a token.
  const forward = app && app.origin + app.pathname.replace(/^\/$/, '');
  const banner = [
    isUnverified
      ? `Listening on ${url}. There is no secret, so nothing is verified.`
      : `Listening on ${url} for ${scheme} webhooks.`,
    ...(forward ? [`Forwarding every request to ${forward}`] : []),
    ...(folder ? [`Saving every request in ${printableLine(folder)}`] : []),
  ];
  terminal.out(
    values.json
      ? toJson({ listening: url, scheme, verifies: !isUnverified, forward, save: folder })
      : `${banner.join('\n')}\n`,
  );

  await interrupted;
  stop.abort();
  server.close().closeAllConnections();
  return 0;
};
