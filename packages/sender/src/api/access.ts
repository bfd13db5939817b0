import type { Context } from '../context.js';
import type { Page } from '../model/page.js';
import type { Actor, Principal, Scope } from '../model/principal.js';
import { unbuilt } from '../unbuilt.js';

interface Paging {
  cursor?: string | null;
  limit?: number;
}

export interface ApiKey {
  id: string;
  /** Null for a service key. */
  tenant: string | null;
  name: string;
  scopes: Scope[];
  createdAt: Date;
  revokedAt: Date | null;
}

export interface PortalLink {
  id: string;
  tenant: string;
  label: string | null;
  scopes: Scope[];
  expiresAt: Date;
}

export interface AuditEntry {
  id: string;
  at: Date;
  tenant: string | null;
  actor: Actor;
  action: string;
  target: string;
}

export interface AccessApi {
  apiKeys: {
    /** With `tenant: null`, a service key. */
    create(input: {
      tenant: string | null;
      name: string;
      scopes: readonly Scope[];
    }): Promise<{ apiKey: ApiKey; token: string }>;
    list(input: { tenant: string | null } & Paging): Promise<Page<ApiKey>>;
    revoke(input: { tenant: string | null; id: string }): Promise<ApiKey>;
  };
  portalLinks: {
    create(input: {
      tenant: string;
      label?: string | null;
      /** Default: all that a link can have. */
      scopes?: readonly Scope[];
      expiresInSeconds?: number;
      /** The key with which the link ends. */
      apiKeyId?: string | null;
    }): Promise<PortalLink & { token: string }>;
    list(input: { tenant: string } & Paging): Promise<Page<PortalLink>>;
    get(input: { tenant: string; id: string }): Promise<PortalLink>;
    revoke(input: { tenant: string; id: string }): Promise<PortalLink>;
    /** All of a tenant's links, or those with these labels, end now or after `afterSeconds`. */
    revokeAll(input: { tenant: string; labels?: readonly string[]; afterSeconds?: number }): Promise<void>;
  };
  audit: {
    add(entry: Omit<AuditEntry, 'id' | 'at'>): Promise<void>;
    list(input?: { tenant?: string } & Paging): Promise<Page<AuditEntry>>;
  };
}

export interface AccessInternals {
  /** Who bears an API key's or a portal link's token. */
  bearerOf(token: string): Promise<Principal | undefined>;
}

export const createAccessApi = (_context: Context): AccessApi & { internals: AccessInternals } => ({
  apiKeys: unbuilt(),
  portalLinks: unbuilt(),
  audit: unbuilt(),
  internals: { bearerOf: async () => undefined },
});
