import { remember, sharedCache } from './caches.js';
import { type Fetch, unavailable } from './download.js';
import { Fetched, isWithin, PAUSE_MS } from './fetched.js';

const MAX_KEYS_KEPT = 16;
const MAX_TURNED_AWAY = 4096;
const FETCHES_PER_PAUSE = 4;

/** A key that is fetched by the name that a request gives, which a stranger can make up. */
interface NamedKey<Key> {
  fetch: Fetch;
  /** Names the keys that share a cache and an allowance of fetches. */
  group: string;
  name: string;
  load(): Promise<Key>;
}

/** Runs `check` with the key. It must throw unless the key verifies the request. */
export function withNamedKey<Key, Result>(named: NamedKey<Key>, check: (key: Key) => Promise<Result>): Promise<Result> {
  return sharedCache(named.fetch, named.group, () => new NamedKeys<Key>()).use(named, check);
}

class NamedKeys<Key> {
  /**
   * Keys that have verified a request. Requests with made-up key names can neither evict them nor delay their renewal.
   */
  readonly #proven = new Map<string, Fetched<Key>>();
  readonly #unproven = new Map<string, Fetched<Key>>();
  readonly #turnedAway = new Map<string, true>();
  readonly #forNewNames = new Allowance();
  /**
   * Names that are seen again have their own allowance of fetches. A provider retries a refused request, so its new key
   * is fetched even during a flood of made-up names.
   */
  readonly #forReturningNames = new Allowance();

  async use<Result>({ name, load }: NamedKey<Key>, check: (key: Key) => Promise<Result>): Promise<Result> {
    const key = this.#proven.get(name) ?? this.#admit(name);
    const result = await check(await key.current(load));
    this.#unproven.delete(name);
    remember(this.#proven, name, key, MAX_KEYS_KEPT);
    return result;
  }

  #admit(name: string): Fetched<Key> {
    const key = this.#unproven.get(name) ?? new Fetched<Key>();
    if (key.isDue && !this.#forNewNames.take() && !(this.#turnedAway.has(name) && this.#forReturningNames.take())) {
      remember(this.#turnedAway, name, true, MAX_TURNED_AWAY);
      throw unavailable('Too many requests have just named unknown keys, so this key was not fetched.');
    }
    this.#turnedAway.delete(name);
    remember(this.#unproven, name, key, MAX_KEYS_KEPT);
    return key;
  }
}

class Allowance {
  #sinceMs = 0;
  #taken = 0;

  take(): boolean {
    if (!isWithin(PAUSE_MS, this.#sinceMs)) [this.#sinceMs, this.#taken] = [Date.now(), 0];
    return ++this.#taken <= FETCHES_PER_PAUSE;
  }
}
