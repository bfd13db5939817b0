import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { ServerError } from '../errors.js';
import { placeOf, requireStore, storeState } from '../existing-store.js';
import { openSender } from '../open-sender.js';
import type { ServerOptions } from '../options.js';

interface OpenedStore extends Awaited<ReturnType<typeof openSender>> {
  /** Where the store is, for the report. */
  place: string;
}

/** Opens the store to import into. A real run needs one that exists. A dry run neither makes a store nor upgrades one. */
export async function openTarget(given: ServerOptions, logger: Logger, isDry: boolean): Promise<OpenedStore> {
  // Imported URLs are not challenged: they already receive webhooks, and their owners should not notice the move.
  // An import counts no rates, so it does not need Redis.
  const options = { ...given, redisUrl: undefined, sender: { ...given.sender, challengeUrls: false } };
  const place = placeOf(options);
  if (!isDry) await requireStore(options);
  const state = isDry ? await storeState(options) : undefined;
  if (state === 'older') {
    throw new ServerError(
      'store_too_old',
      "The store has an older release's format, and a dry run does not upgrade it. Start this release's server once.",
    );
  }
  if (state !== 'missing') return { ...(await openSender(options, logger)), place };
  const warning = 'which has no store yet. Before a real import, check that place, and start the server there once';
  return { ...(await openStandIn(options, logger)), place: `${place}, ${warning}` };
}

/** An empty store in a temporary folder, which `close` removes. */
async function openStandIn(options: ServerOptions, logger: Logger): ReturnType<typeof openSender> {
  const dataDir = mkdtempSync(join(tmpdir(), 'hookseal-dry-run-'));
  const remove = () => rmSync(dataDir, { recursive: true, force: true });
  try {
    const masterKeys = [randomBytes(32).toString('base64')];
    const { sender, close } = await openSender({ ...options, dataDir, databaseUrl: undefined, masterKeys }, logger);
    return { sender, close: () => close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
