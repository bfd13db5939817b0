import type { Sender } from '@hookseal/sender';
import { Router } from 'express';
import type { Logger } from 'pino';

/** The readiness check needs no token and writes to the database, so its result is reused for this long. */
const REUSE_MS = 1000;

/** `/health/live` and `/health/ready`. They say what fails; only the log says why. */
export function healthRoutes(sender: Sender, logger: Logger): Router {
  let latest: ReturnType<typeof check> | undefined;
  let wasMoving = true;

  async function check() {
    const health = await sender.health();
    const checks = {
      database: health.store.ok,
      limiter: health.limiter.ok,
      masterKey: health.masterKeys.ok,
    };
    const ok = Object.values(checks).every(Boolean);
    if (!ok) logger.error({ health }, 'not ready');
    // Stalled delivery does not fail readiness: with every worker down, an API process must go on accepting events.
    const { ok: isMoving, oldestDueSeconds, lastSeenAt } = health.delivery;
    if (ok && wasMoving && !isMoving) logger.warn({ delivery: health.delivery }, 'work is not moving');
    if (ok) wasMoving = isMoving;
    setTimeout(() => {
      latest = undefined;
    }, REUSE_MS).unref();
    return { ok, checks, delivery: { ok: isMoving, oldestDueSeconds, lastSeenAt } };
  }

  return Router()
    .get('/health/live', (_req, res) => void res.json({ ok: true }))
    .get('/health/ready', async (_req, res) => {
      latest ??= check();
      const readiness = await latest;
      res.status(readiness.ok ? 200 : 503).json(readiness);
    });
}
