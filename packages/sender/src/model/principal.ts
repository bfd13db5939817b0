/** What a token of one tenant can be given. */
export const TENANT_SCOPES = [
  'events:write',
  'events:pull',
  'endpoints:read',
  'endpoints:write',
  'deliveries:read',
  'deliveries:write',
  'audit:read',
  'portal:write',
] as const;

/** Only a service key can have these. */
export const SERVICE_SCOPES = ['tenants:read', 'tenants:write', 'catalog:write', 'secrets:read'] as const;

export const SCOPES = [...TENANT_SCOPES, ...SERVICE_SCOPES] as const;
export type Scope = (typeof SCOPES)[number];

/** The operator, a service key, a tenant's API key, a portal link, or a user who is signed in to the host. */
export const PRINCIPAL_KINDS = ['admin', 'service', 'key', 'portal', 'session'] as const;

/** Who did something, as the audit log names them. */
export interface Actor {
  kind: (typeof PRINCIPAL_KINDS)[number];
  id: string | null;
  label: string | null;
}

/** Who makes a request, and what they may do. */
export interface Principal extends Actor {
  /** Null for the admin and for a service key, which reach every tenant. */
  tenant: string | null;
  scopes: Scope[];
  expiresAt: Date | null;
}
