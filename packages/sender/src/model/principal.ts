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

/** The sender is the actor of what it does by itself. */
export const ACTOR_KINDS = [...PRINCIPAL_KINDS, 'sender'] as const;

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

/** What a portal link can be given. It can neither send events nor make further links. */
export const PORTAL_SCOPES = [
  'endpoints:read',
  'endpoints:write',
  'deliveries:read',
  'deliveries:write',
  'audit:read',
] as const;

export interface ApiKey {
  id: string;
  /** Null for a service key. */
  tenant: string | null;
  name: string;
  scopes: Scope[];
  /** The last four characters of its token. Null for a key from before these were kept. */
  lastFour: string | null;
  createdAt: Date;
  /** When it was last used. This can be up to a minute out of date. */
  lastUsedAt: Date | null;
  revokedAt: Date | null;
}

export interface PortalLink {
  id: string;
  tenant: string;
  /** Names its user in the audit log. */
  label: string | null;
  scopes: Scope[];
  /** The API key whose revocation ends this link. */
  apiKeyId: string | null;
  expiresAt: Date;
}

export interface AuditEntry {
  id: string;
  at: Date;
  /** Null for a change that belongs to no tenant. */
  tenant: string | null;
  actor: Omit<Actor, 'kind'> & { kind: (typeof ACTOR_KINDS)[number] };
  /** Such as `endpoint.create`. */
  action: string;
  /** The id or name of what was changed. */
  target: string;
  /** What the target was called just after: an endpoint's URL with its secrets left out, a key's name or a link's label. */
  targetName: string | null;
  /** The names of the settings that an update changed. */
  changed: string[];
}

export type NewAuditEntry = Pick<AuditEntry, 'tenant' | 'actor' | 'action' | 'target'> &
  Partial<Pick<AuditEntry, 'targetName' | 'changed'>>;

/** The id of the API key that this actor is using, if any. A link that the actor makes ends with that key. */
export const apiKeyIdOf = ({ kind, id }: Actor) => (kind === 'key' || kind === 'service' ? id : null);
