import type { WireScheme } from '@hookseal/protocol';
import type { KnownTypes } from './api/event-catalog.js';
import type { Egress } from './egress/egress.js';
import type { Keyring } from './keys/keyring.js';
import type { RateLimiter } from './limiter/rate-limiter.js';
import type { ActivityLog } from './metrics/activity-log.js';
import type { Metrics } from './metrics/metrics.js';
import type { Hint } from './model/job.js';
import type { Settings } from './model/options.js';
import type { Signals } from './model/signals.js';
import type { Audience } from './policy/routing.js';
import type { NewEvent } from './store/queue.js';
import type { Holding } from './store/records/withdraw.js';
import type { Store } from './store/store.js';

/** The parts of one sender that `api` and `dispatch` both use. */
export interface Context {
  store: Store;
  settings: Settings;
  /** The event types in code, by lower-case name. Without it, a type that is not listed may be sent too. */
  catalog: KnownTypes;
  keyring: Keyring;
  egress: Egress;
  limiter: RateLimiter;
  /** The wire formats that endpoints can choose, by lower-case name. */
  schemes: ReadonlyMap<string, WireScheme>;
  /** The name of the scheme to use when a call names none. `settings.defaultScheme` is set only if the user chose it. */
  defaultScheme: string;
  signals: Signals;
  activityLog: ActivityLog;
  metrics: Metrics | undefined;
  link: Link;
}

/** What API calls need of the dispatcher in their own process. */
export interface Delivering {
  readonly process: number | undefined;
  wake(hints: Hint[]): void;
  changed(endpoint: number): void;
  holding(endpoint: number): Holding;
  sending(): [tenant: string, requests: number][];
  /**
   * Call this before events are committed, and call the function that it returns afterwards. The events are then sent
   * without being read from the store.
   */
  expectCommit(): (events: NewEvent[], audiences: Audience[], numbers: number[]) => void;
}

/** Tells whoever delivers what an API call has committed: the dispatcher of this process, or else the other processes. */
export class Link {
  dispatcher: Delivering | undefined;
  /** The long polls on pull endpoints. */
  readers: { readonly isEmpty: boolean; wake(endpoint: number): void; close(): void } | undefined;

  /** Hears of each change to a queue while this process does not deliver. */
  onUnattended: (() => void) | undefined;

  constructor(private readonly store: Store) {}

  readonly wake = (hints: Hint[]): void => {
    if (this.dispatcher) this.dispatcher.wake(hints);
    else {
      this.store.wakeups?.announce(hints);
      this.onUnattended?.();
    }
  };

  /** An endpoint, its keys or its queue have changed. This process sends it nothing more under the old state. */
  changed(endpoint: number): void {
    this.readers?.wake(endpoint);
    if (this.dispatcher) this.dispatcher.changed(endpoint);
    else this.wake([[endpoint, 0]]);
  }
}
