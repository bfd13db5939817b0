import type { Context } from '../context.js';
import type { NextStep } from '../model/delivery.js';
import { STORED_AS } from '../model/features.js';
import type { Job, Message } from '../model/job.js';
import { deferral } from '../policy/outcome.js';

/**
 * Only an operator can supply a missing master key. A delivery that needs one is tried again at intervals within these
 * bounds.
 */
const RETRY_MS = { least: 2000, most: 60_000 };

/** What becomes of a delivery whose event is not `plain`. It does not hold up the endpoint's other deliveries. */
export function stepForUnreadable(
  { settings, signals, metrics }: Context,
  { queuedAt }: Pick<Job, 'queuedAt'>,
  message: Message,
): NextStep {
  if (message.storedAs === STORED_AS.erased) return { status: 'dead', reason: 'payload_erased' };
  try {
    // Reading the body throws the reason why it could not be decrypted.
    void message.body;
  } catch (error) {
    metrics?.unsealFailed();
    signals.report(error);
  }
  const now = settings.now();
  const waitMs = Math.min(Math.max(now - queuedAt, RETRY_MS.least), RETRY_MS.most);
  return deferral('key_unavailable', now + waitMs, now - queuedAt, settings.maxAgeSeconds);
}
