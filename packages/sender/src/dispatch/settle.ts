import type { Context } from '../context.js';
import { hasCode, SenderError } from '../model/errors.js';
import { deliveryId } from '../model/ids.js';
import { recordVerdicts, type Verdict } from '../store/catalog/health.js';
import type { Outcome } from './attempt.js';

/**
 * Tells the breakers, commits the outcomes, and tells the host. It rejects only if the store is unavailable, and may then
 * be called again with the same outcomes.
 */
export async function settle(context: Context, outcomes: Outcome[]): Promise<void> {
  // First, or a claim could take the freed slots of an endpoint whose breaker is about to open.
  await feedBreakers(context, outcomes).catch(context.signals.report);
  const settled = await commit(context, outcomes);
  if (settled.length < outcomes.length) {
    context.signals.report(
      new SenderError(
        'lease_lost',
        'A result came too late to be recorded, so its delivery may be sent again. The process or the store was stalled.',
      ),
    );
  }
  for (const outcome of settled) announce(context, outcome);
}

async function commit(context: Context, outcomes: Outcome[]): Promise<Outcome[]> {
  try {
    return await context.store.queue.settle(outcomes, context.settings.now());
  } catch (error) {
    if (hasCode(error, 'store_unavailable')) throw error;
    context.signals.report(error);
    // A row that the store refuses must not have the rest of its batch sent again and again.
    const settled: Outcome[] = [];
    if (outcomes.length > 1) for (const outcome of outcomes) settled.push(...(await commit(context, [outcome])));
    return settled;
  }
}

async function feedBreakers({ store, settings, signals }: Context, outcomes: Outcome[]): Promise<void> {
  const verdicts = new Map<number, Verdict[]>();
  // A healthy endpoint that only succeeded has nothing to record, which keeps this write off the hot path.
  for (const { lease, attempt, next } of outcomes) {
    if (attempt && (next.status !== 'succeeded' || lease.lane.failures > 0)) verdicts.set(lease.endpoint, []);
  }
  if (verdicts.size === 0) return;
  for (const outcome of outcomes) {
    const { lease, attempt, next } = outcome;
    if (!attempt || outcome.counted || !verdicts.has(lease.endpoint)) continue;
    outcome.counted = true;
    verdicts.get(lease.endpoint)?.push({
      version: lease.target.version,
      succeeded: next.status === 'succeeded',
      gone: next.reason === 'endpoint_gone',
    });
  }
  const disabled = await store.database.write((sql) => recordVerdicts(sql, verdicts, settings.breaker, settings.now()));
  for (const notice of disabled) signals.emit('endpointDisabled', notice);
}

function announce({ signals, settings, activityLog }: Context, { lease, next, attempt }: Outcome): void {
  if (attempt) activityLog.count(lease.lane.tenant, attempt.startedAt, next.status === 'succeeded', attempt.durationMs);
  const notice = {
    deliveryId: deliveryId(lease.message.id, lease.endpoint),
    tenant: lease.lane.tenant,
    eventId: lease.message.id,
    eventType: lease.message.type,
    endpointId: lease.target.id,
    attemptCount: lease.attempts + (attempt ? 1 : 0),
  };
  if (next.status === 'succeeded') signals.emit('delivered', notice);
  else if (next.status === 'dead') {
    signals.emit('deadLettered', {
      ...notice,
      reason: next.reason,
      ageSeconds: (settings.now() - lease.queuedAt) / 1000,
    });
  } else if (attempt) {
    const { status, error } = attempt;
    signals.emit('retryScheduled', { ...notice, status, error, nextAttemptAt: new Date(next.dueAt) });
  }
}
