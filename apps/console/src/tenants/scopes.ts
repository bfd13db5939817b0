import type { Scope } from '../api/types';

export const TENANT_SCOPES = {
  'events:write': 'Send and erase events',
  'events:pull': 'Fetch events from a pull endpoint',
  'endpoints:read': 'See endpoints',
  'endpoints:write': 'Change endpoints and signing keys',
  'deliveries:read': 'See events and deliveries',
  'deliveries:write': 'Replay and cancel deliveries',
  'audit:read': 'See the audit log',
  'portal:write': 'Make and withdraw portal links',
};

/** A service key can have any of these. */
export const SCOPE_WORDS: Record<Scope, string> = {
  ...TENANT_SCOPES,
  'tenants:read': 'See tenants’ settings',
  'tenants:write': 'Change and delete tenants',
  'catalog:write': 'Change the event catalog',
  'secrets:read': 'Read signing secrets and header values',
};

export const isReadOnly = (scopes: readonly Scope[]) => scopes.every((scope) => scope.endsWith(':read'));
