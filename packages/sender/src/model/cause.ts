import { WebhookError } from '@hookseal/protocol';
import { SenderError } from './errors.js';
import type { Signals } from './signals.js';

/** Why a request could not be made. Tenants read this, and only our own errors are known to hold nothing private. */
export function causeOf(signals: Signals, error: unknown, code: 'unsendable' | 'transform_failed'): string {
  // A process that did not start is the operator's to mend, and its message names the operator's files.
  const isForTenant = error instanceof SenderError && error.code !== 'templates_unavailable';
  const isShown = error instanceof WebhookError || (code === 'transform_failed' && isForTenant);
  if (!isShown || code === 'unsendable') signals.report(error);
  return isShown ? error.message : "The operator's log has the cause.";
}
