import { checkOptionNames, requireOption } from '@hookseal/protocol';
import type { EventKey, InboxQueue } from '../inbox/contract.js';
import { errorsIn } from '../inbox/run-errors.js';
import { timeLimited, WORKER_CALL_LIMIT_MS } from '../inbox/time-limit.js';
import { positive } from '../receiver/options.js';
import type { StoredMeta } from '../verify/stored.js';

/** A stored event that ran out of attempts. It is kept for `retentionDays`. */
export interface DeadEvent extends EventKey {
  /** The event's id, where its format has one. */
  readonly id: string | undefined;
  /** The event's type, where its format has one. */
  readonly type: string | undefined;
  /** How many runs have begun. */
  readonly attempts: number;
  /** Why its last run failed. */
  readonly error: string;
  /** When the inbox first saw the event. */
  readonly firstSeenAt: Date;
  /** When its last run failed. */
  readonly diedAt: Date;
}

/** Which page of dead events to list. */
export interface DeadPage {
  /** Default: 100; at most 1,000. */
  limit?: number;
  /** The last event of the page before. */
  after?: EventKey | undefined;
}

export function keyOf(event: EventKey): EventKey {
  requireOption(
    typeof event?.source === 'string' && typeof event.identity === 'string',
    'Pass an event from a list, or its { source, identity }.',
  );
  return { source: event.source, identity: event.identity };
}

/** For showing a record. One that is damaged has nothing to show, and must not hide or stop the others. */
export function metaIn(text: string | undefined): Partial<StoredMeta> {
  try {
    return Object(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

export async function listDead(inbox: InboxQueue, queue: string, page: DeadPage): Promise<DeadEvent[]> {
  checkOptionNames("deadEvents()'s argument", page, ['limit', 'after']);
  const limit = Math.ceil(positive('limit', page.limit ?? 100, 1000));
  const after = page.after && keyOf(page.after);
  const records = await timeLimited(() => inbox.listDead(queue, limit, after), WORKER_CALL_LIMIT_MS);
  return records.map(({ source, identity, meta, attempts, error, firstSeenMs, diedMs }) => {
    const { id, type } = metaIn(meta);
    return {
      source,
      identity,
      id,
      type,
      attempts,
      error: errorsIn(error).at(-1)?.message ?? '',
      firstSeenAt: new Date(firstSeenMs),
      diedAt: new Date(diedMs),
    };
  });
}
