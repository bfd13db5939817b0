import { isDeepStrictEqual } from 'node:util';
import type { Sender } from '@hookseal/sender';
import { inputs } from '@hookseal/sender/internal';
import type { Call } from './route.js';

type State = Record<string, unknown>;

interface Watch {
  /** Reads everything that the action can change, and nothing that changes by itself. Undefined if that cannot be read. */
  read(call: Call, sender: Sender): Promise<object | undefined>;
  /** The names of the settings that differ. */
  compare?(before: State, after: State, body: State): string[];
}

const ENDPOINT_SETTINGS = Object.keys(inputs.endpointChanges.shape);

/** These settings cannot be read back in full, so each counts as changed whenever a request gives it. */
const SECRET_SETTINGS = ['headers', 'headerChanges', 'deleteHeaders', 'oauth2', 'tls', 'newKey'];

const differing = (names: string[], before: State, after: State) =>
  names.filter((name) => !isDeepStrictEqual(before[name], after[name]));

const endpointOf = ({ tenant, params }: Call, sender: Sender) =>
  sender.endpoints.get({ tenant, id: (params as { id: string }).id });

const endpointHolds: Watch = {
  async read(call, sender) {
    const { suspension, verification } = await endpointOf(call, sender);
    // The tenant's suspension hides the endpoint's own, so nothing can be compared.
    return suspension?.scope === 'tenant' ? undefined : { suspension, verification };
  },
};
const tenantStanding: Watch = { read: ({ tenant }, sender) => sender.tenants.standing({ tenant }) };

const WATCHES: Record<string, Watch | undefined> = {
  'endpoint.suspend': endpointHolds,
  'endpoint.unsuspend': endpointHolds,
  'endpoint.verify': endpointHolds,
  'endpoint.waive_challenge': endpointHolds,
  'tenant.suspend': tenantStanding,
  'tenant.unsuspend': tenantStanding,
  'endpoint.update': {
    async read(call, sender) {
      const endpoint: State = { ...(await endpointOf(call, sender)) };
      return Object.fromEntries(['version', ...ENDPOINT_SETTINGS].map((name) => [name, endpoint[name]]));
    },
    compare(before, after, body) {
      const secrets = SECRET_SETTINGS.filter((name) => body[name] !== undefined);
      const given = secrets.map((name) => (/header/i.test(name) ? 'headers' : name));
      return [...new Set([...differing(ENDPOINT_SETTINGS, before, after), ...given])];
    },
  },
  'tenant.update': {
    read: async ({ tenant }, sender) => ({ ...(await sender.tenants.get({ tenant })), updatedAt: null }),
    compare: (before, after) => differing(Object.keys(inputs.tenantSettings.shape), before, after),
  },
};

/**
 * Reads what an action is about to change, and returns a function to call afterwards. That function gives the names of
 * the settings that changed, or null if the action changed nothing.
 */
export async function watchChange(action: string, call: Call, sender: Sender) {
  const watch = WATCHES[action];
  if (!watch) return undefined;
  // A failed read is ignored. The handler reports a bad request itself, and a change that cannot be compared is still logged.
  const read = () => watch.read(call, sender).catch(() => undefined) as Promise<State | undefined>;
  const before = await read();
  return async () => {
    const after = before && (await read());
    if (!before || !after) return [];
    const changed = watch.compare?.(before, after, Object(call.body)) ?? [];
    return changed.length === 0 && isDeepStrictEqual(before, after) ? null : changed;
  };
}
