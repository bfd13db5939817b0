/** An event whose body takes this long to read gives up its slot until it has it. */
const SLOW_READ_MS = 250;
const MOST_ASIDE = 32;

export interface SlotLimits {
  concurrency: number;
  /** A run that has gone on this long is overdue. */
  overdueMs: number;
  /** How many overdue runs can go on without a slot. */
  mostOverdue: number;
}

/** One event that a worker has taken. It has a slot while it is `running` or `reading`. */
interface Place {
  state: 'running' | 'overdue' | 'reading' | 'aside' | 'ready';
  sinceMs: number;
  resume?(): void;
}

/** Decides which of a worker's events count against its concurrency. Only `share` hands out a slot. */
export class Slots {
  readonly #limits: SlotLimits;
  readonly #onReady: () => void;
  readonly #places = new Set<Place>();
  /** As of the last `share`: when it should be called again, and whether overdue runs would fill every slot. */
  nextChangeMs = Number.POSITIVE_INFINITY;
  isStalled = false;

  constructor(limits: SlotLimits, onReady: () => void) {
    this.#limits = limits;
    this.#onReady = onReady;
  }

  take(): Place {
    const place: Place = { state: 'running', sinceMs: performance.now() };
    this.#places.add(place);
    this.nextChangeMs = Math.min(this.nextChangeMs, place.sinceMs + this.#limits.overdueMs);
    return place;
  }

  leave(place: Place): void {
    this.#places.delete(place);
  }

  /** Resolves once the body is read and the event has a slot. An event with no body needs none. */
  async afterReading<Body>(place: Place, reading: Promise<Body | undefined>): Promise<Body | undefined> {
    place.state = 'reading';
    this.nextChangeMs = Math.min(this.nextChangeMs, place.sinceMs + SLOW_READ_MS);
    const body = await reading;
    if (place.state === 'reading') Object.assign(place, { state: 'running', sinceMs: performance.now() });
    else if (body) {
      await new Promise<void>((resume) => {
        Object.assign(place, { state: 'ready', resume });
        this.#onReady();
      });
    }
    return body;
  }

  /** Frees the slots of events that have held them too long, and gives them to those that are ready. Returns how many are left. */
  share(): number {
    const { concurrency, overdueMs, mostOverdue } = this.#limits;
    const nowMs = performance.now();
    const those = (...states: Place['state'][]) => [...this.#places].filter(({ state }) => states.includes(state));
    this.nextChangeMs = Number.POSITIVE_INFINITY;
    const longerThan = (limitMs: number, state: Place['state']) =>
      those(state).filter(({ sinceMs }) => {
        if (sinceMs + limitMs <= nowMs) return true;
        this.nextChangeMs = Math.min(this.nextChangeMs, sinceMs + limitMs);
        return false;
      });
    const [late, overdue] = [longerThan(overdueMs, 'running'), those('overdue').length];
    this.isStalled = late.length + overdue >= concurrency;
    for (const place of late.slice(0, mostOverdue - overdue)) place.state = 'overdue';
    const slow = longerThan(SLOW_READ_MS, 'reading');
    for (const place of slow.slice(0, MOST_ASIDE - those('aside', 'ready').length)) place.state = 'aside';
    const free = concurrency - those('running', 'reading').length;
    const resumed = those('ready').slice(0, free);
    for (const place of resumed) Object.assign(place, { state: 'running', sinceMs: nowMs }).resume?.();
    return free - resumed.length;
  }
}
