import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseOptions, portOf, TEXT } from '../../input/options.js';
import { type Command, UsageError } from '../../terminal/command.js';
import { toJson } from '../../terminal/printable.js';
import { addressOf } from '../address.js';
import { INBOX_OPTIONS, withInspector } from '../open.js';
import { createApi } from './api.js';
import { databaseAt } from './database.js';
import { createListener } from './listener.js';
import { pageFiles } from './page-files.js';

export const ui: Command = async (args, terminal) => {
  const { values } = parseOptions(args, { ...INBOX_OPTIONS, port: TEXT }, 0);
  const port = portOf(values.port ?? '0');

  return withInspector(values, terminal, async (inspector) => {
    const database = databaseAt(addressOf(values.database ?? terminal.env.HOOKSEAL_INBOX_URL));
    const token = randomBytes(32).toString('base64url');
    const server = createServer(createListener(token, pageFiles(), createApi(inspector, database)));
    await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
      throw new UsageError(`Cannot listen on port ${port} (${error.code}). Choose another --port.`);
    });
    const interrupted = terminal.interrupted();
    // The token goes in the fragment, which browsers never send, so it appears in no request line, log or Referer.
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${token}`;
    const advice = 'Whoever has this link, on this machine, can read and change the inbox. Press Ctrl+C to stop.';
    terminal.out(values.json ? toJson({ ok: true, url }) : `The inbox is at ${url}\n${advice}`);

    await interrupted;
    server.close().closeAllConnections();
    return 0 as const;
  });
};
