import type { Call, Route, Services } from './route.js';

/** Makes the function that logs a route's change, if it makes one. */
export function auditing({ audit, path }: Route, { sender, logger }: Services) {
  if (!audit) return undefined;

  /** A path may name an endpoint by its uid, which can later pass to another. */
  async function idInPath({ tenant, params }: Call): Promise<string> {
    const { id } = params as { id: string };
    if (!/\/endpoints?\/\{id\}/.test(path)) return id;
    return (await sender.endpoints.get({ tenant, id }).catch(() => ({ id }))).id;
  }

  return async (call: Call, result: unknown): Promise<void> => {
    const { kind, id, label } = call.principal;
    const target = audit.target?.(result, call) ?? (await idInPath(call));
    const tenant = audit.tenant?.(result) ?? (call.tenant || null);
    const entry = { tenant, actor: { kind, id, label }, action: audit.action, target };
    // The change is made, and the answer may hold a secret that is shown once. So the log keeps the entry instead.
    await sender.audit.add(entry).catch((err) => logger.error({ err, entry }, 'audit entry not stored'));
  };
}
