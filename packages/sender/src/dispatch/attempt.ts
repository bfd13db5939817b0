import type { Context } from '../context.js';
import type { DeferralReason } from '../model/delivery.js';
import { deferral, nextStep } from '../policy/outcome.js';
import type { Settlement } from '../store/queue.js';
import type { Task } from './targets.js';

/** A missing master key takes a restart to mend, so there is little use in looking sooner. */
const KEY_RETRY_MS = 30_000;

export interface Outcome extends Settlement {
  lease: Task;
}

/** Signs and sends one delivery, and decides what follows. */
export async function attempt({ egress, settings }: Context, task: Task): Promise<Outcome> {
  const { target, message } = task;
  const startedAt = settings.now();
  if (!target.signer) {
    const ageMs = startedAt - task.queuedAt;
    return { lease: task, next: deferral('key_unavailable', startedAt + KEY_RETRY_MS, ageMs, settings.maxAgeSeconds) };
  }

  const { id, type, body } = message;
  const headers = await target.signer.sign({ id, type, timestampMs: startedAt, body });
  Object.assign(headers, target.headers);
  const result = await egress.post(target.route, { headers, body, timeoutMs: settings.timeoutSeconds * 1000 });
  if (result.error?.code === 'aborted') return putBack(task, 'shutdown');

  const next = nextStep(result, task.tries + 1, settings.retry, settings.now(), Math.random());
  return { lease: task, next, attempt: Object.assign(result, { startedAt }) };
}

/** Returns a delivery to its place in the queue, uncharged. */
export function putBack<Held extends Settlement['lease']>(lease: Held, reason: DeferralReason) {
  return { lease, next: { status: 'pending', dueAt: lease.dueAt, reason } } as const;
}
