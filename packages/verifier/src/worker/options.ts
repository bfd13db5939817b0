import { checkOptionNames, requireOption, type Scheme, schemes, standard, WebhookError } from '@hookseal/protocol';
import type { Inbox } from '../inbox/contract.js';
import {
  type AnyOptions,
  checkName,
  checkShared,
  positive,
  RECEIVER_OPTIONS,
  type ReceiverOptions,
} from '../receiver/options.js';
import { type Terms, termsOf } from '../receiver/terms.js';
import type { SlotLimits } from './slots.js';

/** A receiver's options can be passed as they are: a worker ignores those that concern requests. */
export type WorkerOptions<Tx = undefined, Payload = unknown> = ReceiverOptions<never, Tx, Payload, unknown> & {
  /** The inbox that the receiver stores events in. */
  inbox: Inbox<Tx>;
  /** The schemes that `resolve` chooses among, where they are not built in. */
  schemes?: readonly Scheme[];
  /** The wait before each retry; after the last, the event is dead. Default: 5 s, 30 s, 2 min, 10 min, 1, 6 and 24 h. */
  retryDelaysSeconds?: readonly number[];
  /** Handlers running at once. Default: 8, and up to 24 more that have run for over 10 s. */
  concurrency?: number;
  /** How often `start()` looks for retries and for events that other processes stored. Default: 1. */
  pollIntervalSeconds?: number;
};

export interface WorkerSettings {
  /** For the worker's own `scheme`. */
  terms: Terms;
  /** For the scheme that an event was stored under. */
  termsFor(name: string): Terms;
  queue: string;
  retryDelaysMs: number[];
  slots: SlotLimits;
  pollIntervalMs: number;
}

const MAX_DELAY_SECONDS = 30 * 86_400;
const DEFAULT_SLOTS = { concurrency: 8, overdueMs: 10_000, mostOverdue: 24 };
// A `concurrency` that the user set may protect a scarce resource, so it is never exceeded.
const CHOSEN_SLOTS = { overdueMs: 60_000, mostOverdue: 0 };

export function checkWorkerOptions<Tx, Payload>(options: WorkerOptions<Tx, Payload>): WorkerSettings {
  const own = ['schemes', 'retryDelaysSeconds', 'concurrency', 'pollIntervalSeconds'];
  checkOptionNames("createWorker()'s argument", options, [...RECEIVER_OPTIONS, ...own]);
  const { retryDelaysSeconds = [5, 30, 120, 600, 3600, 21_600, 86_400] } = options;
  const { concurrency, pollIntervalSeconds = 1 } = options;
  requireOption(options.inbox !== undefined, 'A worker needs `inbox`: the one that its receiver stores events in.');
  requireOption(
    !options.inbox?.claim || options.inbox.claimDue,
    'This inbox only deduplicates, so it has no stored events.',
  );
  requireOption(
    Array.isArray(retryDelaysSeconds) &&
      retryDelaysSeconds.length <= 100 &&
      retryDelaysSeconds.every((delay) => typeof delay === 'number' && delay >= 0 && delay <= MAX_DELAY_SECONDS),
    '`retryDelaysSeconds` must be up to 100 numbers, each from 0 to 30 days.',
  );
  const shared = options as AnyOptions;
  checkShared(shared);
  const { scheme = standard, schemes: others = [] } = options;
  requireOption(Array.isArray(others), '`schemes` must be an array of schemes.');
  const terms = termsOf(shared, scheme);
  const given = new Map(
    [...others.map((other) => termsOf(shared, other)), terms].map((each) => [each.scheme.name, each]),
  );
  return {
    terms,
    termsFor(name) {
      const builtIn = options.resolve && (schemes as Record<string, Scheme | undefined>)[name];
      const found = given.get(name) ?? (builtIn && termsOf(shared, builtIn));
      if (found) return found;
      throw new WebhookError(
        'invalid_option',
        `The event was stored under the ${name} scheme, and the worker has ${scheme.name}. Give it the same \`scheme\`, or list that in \`schemes\`.`,
      );
    },
    queue: checkName(options.queue === undefined ? 'source' : 'queue', options.queue ?? options.source),
    retryDelaysMs: retryDelaysSeconds.map((delay) => Math.ceil(delay * 1000)),
    slots:
      concurrency === undefined
        ? DEFAULT_SLOTS
        : { ...CHOSEN_SLOTS, concurrency: Math.ceil(positive('concurrency', concurrency, 1000)) },
    pollIntervalMs: positive('pollIntervalSeconds', pollIntervalSeconds, 3600) * 1000,
  };
}
