import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../core/route.js';
import { type Doer, logChange } from './audit.js';

/** How long a request waits for the whole erasure. Some of Svix's clients give up after 15 s. */
const PATIENCE_MS = 2000;

async function stopTenant({ sender }: Services, tenant: string): Promise<void> {
  await sender.tenants.suspend({ tenant, reason: 'The application is being deleted.' });
  let cursor: string | null = null;
  do {
    const page = await sender.apiKeys.list({ tenant, cursor });
    for (const { id, revokedAt } of page.items) if (!revokedAt) await sender.apiKeys.revoke({ tenant, id });
    cursor = page.nextCursor;
  } while (cursor);
  await sender.portalLinks.revokeAll({ tenant });
}

/**
 * Resolves once the application has no tokens and no endpoints. A long history goes on being erased after that. The
 * tenant's record is erased last. So a new application with the same uid is a different tenant, and a deletion that a
 * crash interrupted can be repeated with the application's id.
 */
export async function deleteApplication(services: Services, { principal, tenant }: Doer): Promise<void> {
  const { sender, logger } = services;
  const log = () => logChange(services, { principal, tenant }, 'tenant.erase', tenant);
  const hasEndpoints = async () => (await sender.endpoints.list({ tenant, limit: 1 })).items.length > 0;

  // This comes before the uid is freed. After that, a client that retries gets a 404, and assumes that the application is gone.
  await stopTenant(services, tenant);
  // A write that commits after the erasure would bring the application back, with its uid and no endpoints. So new
  // requests are refused first, and so are the commits of Svix's routes in every process. What the tenant's own tokens
  // are writing through Hookseal's routes in this process gets to finish.
  await services.internals.tenants.close(tenant);
  await services.writes.close(tenant);
  const erasing = sender.tenants.erase({ tenant }).then(log);
  erasing.catch((err) => logger.error({ err, tenant }, 'application not fully erased: delete it again, by its id'));
  do {
    if ((await Promise.race([erasing, sleep(PATIENCE_MS, 'slow', { ref: false })])) !== 'slow') return;
  } while (await hasEndpoints());
  // The deletion is logged now in case the erasure never ends. If it does end, it erases this entry with the tenant's
  // others and logs a new one.
  await log();
}
