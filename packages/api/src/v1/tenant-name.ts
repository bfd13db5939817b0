import { type Principal, type Sender, SenderError } from '@hookseal/sender';

/** The tenant's display name. Null if there is no such tenant, or the principal may not see it. */
export async function tenantNameFor(principal: Principal, tenant: string, sender: Sender): Promise<string | null> {
  const mayKnow = principal.tenant === null ? principal.scopes.includes('tenants:read') : principal.tenant === tenant;
  if (!mayKnow) return null;
  try {
    return (await sender.tenants.get({ tenant })).name;
  } catch (error) {
    if (error instanceof SenderError && error.code === 'not_found') return null;
    throw error;
  }
}
