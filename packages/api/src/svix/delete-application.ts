import { setTimeout as sleep } from 'node:timers/promises';
import { type Principal, SenderError } from '@hookseal/sender';
import { type Services, sameTenant } from '../core/route.js';
import { logChange } from './audit.js';

/** How long a request waits for the whole erasure. Some of Svix's clients give up after 15 s. */
const PATIENCE_MS = 2000;

type Application = { tenant: string; recordId: string };

async function stopTenant({ sender }: Services, app: Application): Promise<void> {
  const { tenant } = app;
  await sender.tenants.suspend({ ...sameTenant(app), reason: 'The application is being deleted.' });
  let cursor: string | null = null;
  do {
    const page = await sender.apiKeys.list({ ...sameTenant(app), cursor });
    for (const { id, revokedAt } of page.items) if (!revokedAt) await sender.apiKeys.revoke({ tenant, id });
    cursor = page.nextCursor;
  } while (cursor);
  await sender.portalLinks.revokeAll(sameTenant(app));
}

/**
 * Resolves once the application has no tokens and no endpoints. A long history goes on being erased after that. The
 * tenant's record is erased last. So a new application with the same uid is a different tenant, and a deletion that a
 * crash interrupted can be repeated with the application's id. Of two deletions that overlap, the slower stops with
 * `not_found` once the record is gone, because the tenant's name may then be a new application's.
 */
export async function deleteApplication(services: Services, principal: Principal, app: Application): Promise<void> {
  const { sender, logger } = services;
  const { tenant } = app;
  const log = () => logChange(services, { principal, tenant }, 'tenant.erase', tenant);
  const hasEndpoints = async () => (await sender.endpoints.list({ tenant, limit: 1 })).items.length > 0;
  const reportUnerased = (err: unknown) => {
    const isOvertaken = err instanceof SenderError && err.code === 'not_found';
    if (!isOvertaken)
      logger.error({ err, tenant, id: app.recordId }, 'application not fully erased: delete it again, by its id');
  };

  // This comes before the uid is freed. After that, a client that retries gets a 404, and assumes that the application is gone.
  await stopTenant(services, app);
  // A write that commits after the erasure would bring the application back, with its uid and no endpoints. So new
  // requests are refused first, and so are the commits of Svix's routes and of the tenant's own tokens, in every process.
  // What the host's sessions are writing through Hookseal's routes in this process gets to finish.
  await services.internals.tenants.close(app).catch((err) => {
    reportUnerased(err);
    throw err;
  });
  await services.writes.close(tenant);
  const erasing = sender.tenants.erase(sameTenant(app)).then(log);
  erasing.catch(reportUnerased);
  do {
    if ((await Promise.race([erasing, sleep(PATIENCE_MS, 'slow', { ref: false })])) !== 'slow') return;
  } while (await hasEndpoints());
  // The deletion is logged now in case the erasure never ends. If it does end, it erases this entry with the tenant's
  // others and logs a new one.
  await log();
}
