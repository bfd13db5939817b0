import type { View } from './view';

/** Which sections a viewer may open, by their paths. Only the operator may open those that show every tenant's data. */
export function reachOf({ tenant, isAdmin, can }: View): Record<string, boolean> {
  const inTenant = tenant !== null;
  const hasLog = inTenant && can('deliveries:read');
  return {
    '': can('deliveries:read'),
    tenants: !inTenant && can('tenants:read'),
    endpoints: inTenant && can('endpoints:read'),
    search: can('deliveries:read') || can(inTenant ? 'endpoints:read' : 'tenants:read'),
    events: hasLog,
    deliveries: hasLog,
    'dead-letters': hasLog,
    replays: inTenant ? hasLog : isAdmin,
    catalog: true,
    audit: inTenant ? can('audit:read') : isAdmin,
    access: inTenant ? can('portal:write') : isAdmin,
    settings: inTenant && can('tenants:read'),
  };
}
