import type { Logger } from 'pino';
import { requireStore } from '../existing-store.js';
import { openSender } from '../open-sender.js';
import type { ServerOptions } from '../options.js';

/** Encrypts every stored secret under the first master key. Resolves to whether all of them could be opened. */
export async function rewrapAll(options: ServerOptions, logger: Logger): Promise<boolean> {
  await requireStore(options);
  const { sender, close } = await openSender(options, logger);
  const totals = { rewrapped: 0, failed: 0 };
  try {
    let cursor: string | null = null;
    do {
      const page = await sender.keys.rewrap({ cursor, limit: 200 });
      for (const secret of [...page.failed, ...page.failedEvents]) logger.error(secret, 'cannot open');
      totals.rewrapped += page.rewrapped;
      totals.failed += page.failed.length + page.failedEvents.length;
      cursor = page.nextCursor;
    } while (cursor);
  } finally {
    await close();
  }
  logger.info(totals, 'rewrapped');
  return totals.failed === 0;
}
