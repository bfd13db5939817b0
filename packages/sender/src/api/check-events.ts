import { refusal, SenderError } from '../model/errors.js';
import type { NewEvent } from '../store/queue.js';
import type { StoredCatalog } from '../store/records/event-types.js';
import { mismatch } from './event-catalog.js';
import { Allowance, misfitOf } from './json-schema.js';

/** An event whose type is not in the `catalog` option. The stored event types decide whether it is accepted. */
export interface Undecided {
  index: number;
  isRaw: boolean;
}

/** How a call's error messages refer to its events. For a list of events, each issue's path includes the event's index. */
export interface Naming {
  label(index: number): string;
  isList?: true;
}

export function placed(error: unknown, index: number, { isList }: Naming): unknown {
  if (isList && error instanceof SenderError) for (const { path } of error.issues ?? []) path.unshift(index);
  return error;
}

/**
 * Checks events against the stored event types. It looks at them as they will be sent: a Date is text by now, and the
 * caller can no longer change the data.
 */
export function checkStored(
  { entries, enforces }: StoredCatalog,
  isClosed: boolean,
  events: NewEvent[],
  undecided: Undecided[],
  naming: Naming,
): void {
  if (!enforces && !isClosed) return;
  const allowance = new Allowance();
  for (const { index, isRaw } of undecided) {
    const { type, body } = events[index] as NewEvent;
    const entry = entries.get(type.toLowerCase());
    if (!entry && isClosed) {
      const issue = { path: ['type'], message: `${type} is not in the sender's catalog.` };
      throw placed(refusal(naming.label(index), [issue]), index, naming);
    }
    if (isRaw || !entry?.schema || !entry.enforced) continue;
    const misfit = misfitOf(entry.schema, JSON.parse(body.toString()).data, body.length, allowance);
    if (!misfit) continue;
    const path = ['data', ...misfit.path];
    const message = `${naming.label(index)}: ${path.join('/')} ${misfit.message}, by the catalog's schema of ${type}.`;
    throw placed(mismatch(message, [{ path, message: misfit.message }]), index, naming);
  }
}
