import type { Scheme } from '@hookseal/protocol';
import type { Egress } from './egress/egress.js';
import type { Keyring } from './keys/keyring.js';
import type { RateLimiter } from './limiter/rate-limiter.js';
import type { ActivityLog } from './metrics/activity-log.js';
import type { Metrics } from './metrics/metrics.js';
import type { Lane } from './model/lane.js';
import type { Settings } from './model/options.js';
import type { Signals } from './model/signals.js';
import type { Store } from './store/store.js';

/** The parts of one sender that `api` and `dispatch` both use. */
export interface Context {
  store: Store;
  settings: Settings;
  keyring: Keyring;
  egress: Egress;
  limiter: RateLimiter;
  /** The wire formats that endpoints can choose, by lower-case name. */
  schemes: ReadonlyMap<string, Scheme>;
  signals: Signals;
  activityLog: ActivityLog;
  metrics: Metrics | undefined;
  /** Says that lanes have work. Only a hint: a poll finds the same. */
  wake(lanes: Lane[]): void;
}
