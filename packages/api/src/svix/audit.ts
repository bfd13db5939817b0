import type { Call, Services } from '../core/route.js';

export type Doer = Pick<Call, 'principal' | 'tenant'>;

const entryOf = ({ principal: { kind, id, label }, tenant }: Doer, action: string, target: string) => ({
  tenant,
  actor: { kind, id, label },
  action,
  target,
});

/** For a route whose action depends on what it finds. The change is made, so an entry that is not stored goes to the log. */
export async function logChange({ sender, logger }: Services, doer: Doer, action: string, target: string) {
  const entry = entryOf(doer, action, target);
  await sender.audit.add(entry).catch((err) => logger.error({ err, entry }, 'audit entry not stored'));
}

/** Rejects if the entry is not stored, so that no secret is shown without one. */
export const logReading = ({ sender }: Services, doer: Doer, action: string, target: string) =>
  sender.audit.add(entryOf(doer, action, target));
