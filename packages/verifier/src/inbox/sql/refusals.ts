import type { ClaimResult } from '../contract.js';
import { InboxError } from '../inbox-error.js';

/** The result of a claim when a transaction has locked the event's row, for an unknown time. */
export const LOCKED: ClaimResult = { state: 'processing', leaseLeftMs: 1000 };

/** `schemaFunction` names the function that gives the store's SQL. */
export function tablesDropped(schemaFunction: string, cause?: unknown): InboxError {
  const message =
    "The inbox's tables have been dropped, so it no longer knows which events are completed. Restore them from a backup, " +
    `or run ${schemaFunction}() to start empty. Then make your migration tool leave hookseal_inbox* alone.`;
  return new InboxError('inbox_unavailable', message, { cause });
}
