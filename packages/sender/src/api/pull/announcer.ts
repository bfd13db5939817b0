import type { Context } from '../../context.js';
import { hasCode } from '../../model/errors.js';
import { deliveryId } from '../../model/ids.js';
import type { DeliveryNotice } from '../../model/signals.js';
import { type DeliveryRow, toDelivery } from '../../store/records/deliveries.js';
import { type AttemptRow, GIVEN_BACK } from '../../store/records/pull-rows.js';

const FLUSH_MS = 5000;

const noticeOf = (row: DeliveryRow): DeliveryNotice => ({
  deliveryId: deliveryId(row.event_id, row.endpoint),
  tenant: row.tenant,
  eventId: row.event_id,
  eventType: row.type,
  endpointId: row.endpoint_id,
  attemptCount: row.attempts,
});

const realOnes = (rows: DeliveryRow[]) => rows.filter((row) => !row.is_test);

/** Tells the host, and the chart of activity, what became of reads. */
export function createAnnouncer({ store, settings, signals, activityLog, link }: Context) {
  let flushing: NodeJS.Timeout | undefined;
  const flush = () => {
    flushing = undefined;
    activityLog.flush(store.chores).catch((error) => hasCode(error, 'stopped') || signals.report(error));
  };

  return {
    ended(tenant: string, reads: AttemptRow[], succeeded: boolean): void {
      const now = settings.now();
      for (const { started_at, duration_ms } of reads) {
        activityLog.count(tenant, started_at, succeeded, Math.max(0, Math.min(duration_ms, now - started_at)));
      }
      // A process that delivers writes the activity log in the background. Any other process needs this timer to write it.
      if (reads.length > 0 && !link.dispatcher && !flushing) flushing = setTimeout(flush, FLUSH_MS).unref();
    },
    delivered(rows: DeliveryRow[]): void {
      for (const row of rows) signals.emit('delivered', noticeOf(row));
    },
    retried(rows: DeliveryRow[]): void {
      const error = { code: 'not_acknowledged', message: GIVEN_BACK } as const;
      for (const row of realOnes(rows)) {
        signals.emit('retryScheduled', {
          ...noticeOf(row),
          error,
          nextAttemptAt: toDelivery(row).nextAttemptAt as Date,
        });
      }
    },
    dead(rows: DeliveryRow[]): void {
      for (const row of realOnes(rows)) {
        const ageSeconds = (settings.now() - row.created_at) / 1000;
        signals.emit('deadLettered', { ...noticeOf(row), reason: row.reason ?? 'attempts_exhausted', ageSeconds });
      }
    },
  };
}

export type Announcer = ReturnType<typeof createAnnouncer>;
