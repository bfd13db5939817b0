import { watchChange } from './changes.js';
import { type Call, type Route, type Services, sameTenant } from './route.js';

const loggedTenants = new WeakMap<Call, string>();

/** The tenant that a finished call was about. If the call created the tenant, its name comes from the result and not from the path. */
export const changedTenantOf = (call: Call) => loggedTenants.get(call) ?? (call.tenant || null);

/** Makes the function that runs a route's handler and logs its change, if it makes one. */
export function auditing(route: Route, services: Services): (call: Call) => unknown {
  const [{ audit, path }, { sender, logger }] = [route, services];
  if (!audit) return (call) => route.handle(call, services);

  /** The id to log. A path may name an endpoint by its uid, but a uid can later be given to another endpoint. */
  async function idInPath({ tenant, params }: Call): Promise<string> {
    const { id } = params as { id: string };
    if (!/\/endpoints?\/\{id\}/.test(path)) return id;
    return (await sender.endpoints.get({ tenant, id }).catch(() => ({ id }))).id;
  }

  return async (call) => {
    const compare = await watchChange(audit.action, call, sender);
    const result = await route.handle(call, services);
    const { kind, id, label } = call.principal;
    const target = audit.target ? audit.target(result, call) : await idInPath(call);
    if (target === undefined) return result;
    const changed = compare ? await compare() : [];
    if (changed === null) return result;
    const tenant = audit.tenant?.(result) ?? (call.tenant || null);
    if (tenant) loggedTenants.set(call, tenant);
    const entry = {
      ...sameTenant(call),
      tenant,
      actor: { kind, id, label },
      action: audit.action,
      target,
      targetName: audit.name?.(result),
      changed,
    };
    // The request must not fail now: the change is made, and the answer may hold a secret that is shown only once. So
    // an entry that cannot be stored goes to the logger.
    await sender.audit.add(entry).catch((err) => logger.error({ err, entry }, 'audit entry not stored'));
    return result;
  };
}
