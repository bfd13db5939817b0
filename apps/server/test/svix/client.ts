import { SCOPES } from '@hookseal/sender';
import { Svix } from 'svix';
import { Svix as Svix2 } from 'svix2';
import { startApi } from '../api/running-api.js';

/** A server with Svix's API until the test ends. `svix` and `svix2` are the real clients, with a service key of every scope. */
export async function startSvix(options = {}) {
  const api = await startApi({ svixApi: true, ...options });
  const settings = { serverUrl: api.server.url, retryScheduleInMs: [] };
  const clientsFor = (token) => ({ token, svix: new Svix(token, settings), svix2: new Svix2(token, settings) });
  const serviceKey = async (scopes) =>
    clientsFor((await api.call('POST /service-keys', { name: 'producer', scopes })).body.token);
  return { ...api, ...(await serviceKey(SCOPES)), clientsFor, serviceKey };
}

/** The status and body with which a client's call is refused. */
export const refusalOf = (call) =>
  call.then(
    () => Promise.reject(new Error('The call was not refused.')),
    ({ code, body }) => ({ status: code, ...body }),
  );
