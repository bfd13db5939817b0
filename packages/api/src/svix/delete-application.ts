import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../core/route.js';
import { type Doer, logChange } from './audit.js';

/** Some of Svix's clients give up after 15 s. */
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
 * Resolves once the application has no tokens and no endpoints. A long history goes on being erased after that. Its record
 * goes last, so a new application with its uid is another tenant, and a delete that a crash cut short can be repeated by id.
 */
export async function deleteApplication(services: Services, { principal, tenant }: Doer): Promise<void> {
  const { sender, logger } = services;
  const log = () => logChange(services, { principal, tenant }, 'tenant.erase', tenant);
  const hasEndpoints = async () => (await sender.endpoints.list({ tenant, limit: 1 })).items.length > 0;

  // Before the uid is freed: after that, a client that retries gets a 404, and takes the application to be gone.
  await stopTenant(services, tenant);
  // A write that commits after the erasure would bring the application back, with its uid and no endpoints. So new
  // requests are refused first, and those that are running get to finish.
  await services.internals.tenants.close(tenant);
  await services.writes.ended(tenant);
  const erasing = sender.tenants.erase({ tenant }).then(log);
  erasing.catch((err) => logger.error({ err, tenant }, 'application not fully erased: delete it again, by its id'));
  do {
    if ((await Promise.race([erasing, sleep(PATIENCE_MS, 'slow', { ref: false })])) !== 'slow') return;
  } while (await hasEndpoints());
  // In case it never ends. If it does, it takes this entry with the rest of the tenant's.
  await log();
}
