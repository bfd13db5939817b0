import { isDeepStrictEqual } from 'node:util';
import type { Sender } from '@hookseal/sender';
import { inputs } from '@hookseal/sender/internal';
import type { Call } from './route.js';

type State = Record<string, unknown>;

interface Watch {
  read(call: Call, sender: Sender): Promise<object>;
  /** The names of the settings that differ. */
  compare(before: State, after: State, body: State): string[];
}

/** No reading shows these in full, so one that is given counts as changed. */
const SECRET_SETTINGS = ['headers', 'headerChanges', 'deleteHeaders', 'oauth2', 'tls', 'newKey'];

const differing = (names: string[], before: State, after: State) =>
  names.filter((name) => !isDeepStrictEqual(before[name], after[name]));

const WATCHES: Record<string, Watch | undefined> = {
  'endpoint.update': {
    read: ({ tenant, params }, sender) => sender.endpoints.get({ tenant, id: (params as { id: string }).id }),
    compare(before, after, body) {
      const secrets = SECRET_SETTINGS.filter((name) => body[name] !== undefined);
      const given = secrets.map((name) => (/header/i.test(name) ? 'headers' : name));
      return [...new Set([...differing(Object.keys(inputs.endpointChanges.shape), before, after), ...given])];
    },
  },
  'tenant.update': {
    read: ({ tenant }, sender) => sender.tenants.get({ tenant }),
    compare: (before, after) => differing(Object.keys(inputs.tenantSettings.shape), before, after),
  },
};

/** Reads what an action is about to change, and gives the function that then says what it did. */
export async function watchChange(action: string, call: Call, sender: Sender) {
  const watch = WATCHES[action];
  if (!watch) return undefined;
  // The handler words a refusal, and a change that cannot be compared is still logged.
  const read = () => watch.read(call, sender).catch(() => undefined) as Promise<State | undefined>;
  const before = await read();
  return async () => {
    const after = before && (await read());
    return before && after ? watch.compare(before, after, Object(call.body)) : [];
  };
}
