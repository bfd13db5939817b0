import { jsonAnswer } from '../core/exchange.js';
import type { Dialect, Route } from '../core/route.js';
import { requireSameApplication } from './application.js';
import { refusalOf } from './refusals.js';
import { eventTypeRoutes } from './routes/event-types.js';
import { historyRoutes } from './routes/history.js';
import { managementRoutes } from './routes/management.js';
import { messageRoutes } from './routes/messages.js';

/** A read goes by the tenant's name. So it is answered only if its application has outlasted it. */
const ofOneApplication =
  ({ handle }: Route): Route['handle'] =>
  async (call, services) => {
    const answer = await handle(call, services);
    await requireSameApplication(services, call);
    return answer;
  };

/** Svix's routes, as a translation of ours. */
export const svix: Dialect = {
  // Paths are tried in this order, so the busiest route, which sends a message, comes first.
  routes: [...messageRoutes, ...managementRoutes, ...eventTypeRoutes, ...historyRoutes].map((route) => ({
    ...route,
    isSvix: true,
    handle: route.method === 'get' ? ofOneApplication(route) : route.handle,
  })),
  tenantOf: async ({ app }, { internals }) =>
    app === undefined ? { tenant: undefined } : ((await internals.tenants.openHolderOf(app)) ?? { tenant: null }),
  unknown: refusalOf,
  refuse({ status, code, message, issues = [{ path: [], message }], headers }) {
    if (status !== 422) return jsonAnswer(status, { code, detail: message }, headers);
    return jsonAnswer(422, {
      detail: issues.map((issue) => ({ loc: issue.path.map(String), msg: issue.message, type: code })),
    });
  },
};
