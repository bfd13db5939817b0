import type { MigrationProgress, Sender } from '@hookseal/sender';
import type { Logger } from 'pino';

const LOG_EVERY_MS = 2000;

/** Brings the sender's tables up to date. During an upgrade, it logs the start and end of each step, and its progress every 2 s. */
export async function migrateAndLog(sender: Sender, logger: Logger): Promise<void> {
  const began = performance.now();
  let last: { step: string; at: number } | undefined;

  function log(progress: MigrationProgress): void {
    const { step, done, total } = progress;
    const at = performance.now();
    if (step === last?.step && done < total && at - last.at < LOG_EVERY_MS) return;
    last = { step, at };
    logger.info(progress, 'migrating');
  }

  const stopListening = sender.on('migrating', log);
  await sender.migrate().finally(stopListening);
  if (last) logger.info({ seconds: Math.round(performance.now() - began) / 1000 }, 'migrated');
}
