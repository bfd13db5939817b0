import { join } from 'node:path';
import { webhookApi } from '@hookseal/api/node';
import { SCOPES } from '@hookseal/sender';
import { Svix } from 'svix';
import { Svix as Svix2 } from 'svix2';
import { gate, openSender } from '../../../../packages/sender/test/support/harness.js';
import { listen } from '../../../../test-support/listen.js';
import { tempDir } from '../../../../test-support/temp-dir.js';

const adminToken = 'an-admin-token-for-tests';

/** Svix's API on a sender that the test holds, which dials only loopback. `svix` and `svix2` have a service key of every scope. */
export async function mountSvix(
  options = {},
  database = { config: { sqlite: { path: join(tempDir(), 'sender.db') } } },
) {
  const { sender } = openSender(database, { defaultScheme: 'svix', ...options });
  await sender.start();
  const errors = [];
  const logger = { error: (details, message) => errors.push({ ...details, message }) };
  const { url: serverUrl } = await listen(webhookApi({ sender, adminToken, svix: true, portal: false, logger }));
  const settings = { serverUrl, retryScheduleInMs: [] };
  const clientsFor = (token) => ({ token, svix: new Svix(token, settings), svix2: new Svix2(token, settings) });
  const keyFor = async (tenant, scopes) =>
    clientsFor((await sender.apiKeys.create({ tenant, name: 'producer', scopes })).token);
  return {
    sender,
    errors,
    serverUrl,
    admin: clientsFor(adminToken).svix,
    clientsFor,
    keyFor,
    ...(await keyFor(null, SCOPES)),
  };
}

/** The store of a server that has these options. */
export const configOf = ({ dataDir, databaseUrl: connectionString }) =>
  dataDir ? { sqlite: { path: join(dataDir, 'hookseal.db') } } : { postgres: { connectionString } };

/** Holds back the next call of a method until `release()`. `reached` resolves when that call is made. */
export function holdNext(object, name) {
  const [reached, released, method] = [gate(), gate(), object[name]];
  object[name] = (...input) => {
    object[name] = method;
    reached.open();
    return released.opened.then(() => method(...input));
  };
  return { reached: reached.opened, release: released.open };
}
