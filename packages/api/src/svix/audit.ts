import { type Call, type Services, sameTenant } from '../core/route.js';

export type Doer = Pick<Call, 'principal' | 'tenant' | 'recordId'>;

const entryOf = ({ principal: { kind, id, label }, ...doer }: Doer, action: string, target: string) => ({
  ...sameTenant(doer),
  actor: { kind, id, label },
  action,
  target,
});

/**
 * Adds an audit entry, for a route whose action depends on what it finds. The change is already made, so if the entry
 * cannot be stored, it goes to the logger and the request still succeeds.
 */
export async function logChange({ sender, logger }: Services, doer: Doer, action: string, target: string) {
  const entry = entryOf(doer, action, target);
  await sender.audit.add(entry).catch((err) => logger.error({ err, entry }, 'audit entry not stored'));
}

/** Adds an audit entry for the reading of a secret. It rejects if the entry is not stored, so that no secret is shown without one. */
export const logReading = ({ sender }: Services, doer: Doer, action: string, target: string) =>
  sender.audit.add(entryOf(doer, action, target));
