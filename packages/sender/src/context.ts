import type { Egress } from './egress/egress.js';
import type { Keyring } from './keys/keyring.js';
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
  signals: Signals;
  /** Says that lanes have work. Only a hint: a poll finds the same. */
  wake(lanes: Lane[]): void;
}
