import type { Context } from '../context.js';
import type { Program, Sql } from '../store/database.js';
import { EMPTY, readCatalog, type StoredCatalog } from '../store/records/event-types.js';
import type { Publisher, Store } from '../store/store.js';

/** A change that another process makes takes effect in this one within this time. */
const MAX_AGE_MS = 1000;
/** While events are being sent, the copy is read again at this age, so that no event has to wait for the read. */
const RENEW_AT_MS = 700;

/** This process's copy of the stored event types. It is read only when it is used. */
class StoredTypes {
  /** The newest version of the stored event types that this process has seen. */
  catalog = EMPTY;
  #asOf = Number.NEGATIVE_INFINITY;
  #renewing: Promise<unknown> | undefined;

  constructor(private readonly store: Store) {}

  get isFresh(): boolean {
    return performance.now() - this.#asOf < MAX_AGE_MS;
  }

  /** Reads the event types, with every change that was committed before the call. */
  read(): Promise<StoredCatalog> {
    return this.store.database.read((sql) => this.#reading(sql));
  }

  /** Reads on the connections that store events, which API calls cannot use up. Callers share one read. */
  renew(): Promise<unknown> {
    this.#renewing ??= Promise.resolve(this.store.publisher.run((sql) => this.#reading(sql))).finally(() => {
      this.#renewing = undefined;
    });
    return this.#renewing;
  }

  /** Begins a renewal in the background. If it fails, the copy becomes stale, and the call that then needs it gets the error. */
  renewEarly(): void {
    if (!this.#renewing && performance.now() - this.#asOf > RENEW_AT_MS) this.renew().catch(() => {});
  }

  /** Makes the copy fresh through the caller's transaction, and no other connection. */
  renewWithin(publisher: Publisher): unknown {
    return this.isFresh ? undefined : publisher.run((sql) => this.#reading(sql, this.store.kind === 'postgres'));
  }

  /**
   * Reads the event types as a step of another program. That program's transaction may have an old view, so this does
   * not mark the copy as fresh.
   */
  *readIn(sql: Sql): Program<StoredCatalog> {
    this.#learn((yield* readCatalog(sql, this.catalog)).catalog, Number.NEGATIVE_INFINITY);
    return this.catalog;
  }

  /** `change` is given the catalog as it is, while no one else can write. */
  async write(
    change: (sql: Sql, before: StoredCatalog) => Program<void>,
  ): Promise<{ before: StoredCatalog; after: StoredCatalog }> {
    const [known, startedAt] = [this.catalog, performance.now()];
    const states = await this.store.database.write(function* (sql) {
      const { catalog: before } = yield* readCatalog(sql, known);
      yield* change(sql, before);
      return { before, after: (yield* readCatalog(sql, before)).catalog };
    });
    this.#learn(states.after, startedAt);
    return states;
  }

  *#reading(sql: Sql, mayLag = false): Program<StoredCatalog> {
    const startedAt = performance.now();
    const { catalog, ageMs } = yield* readCatalog(sql, this.catalog, mayLag);
    this.#learn(catalog, startedAt - ageMs);
    return this.catalog;
  }

  #learn(catalog: StoredCatalog, asOf: number): void {
    if (catalog.revision > this.catalog.revision) this.catalog = catalog;
    this.#asOf = Math.max(this.#asOf, asOf);
  }
}

const copies = new WeakMap<Store, StoredTypes>();

export function storedTypesOf({ store }: Pick<Context, 'store'>): StoredTypes {
  if (!copies.has(store)) copies.set(store, new StoredTypes(store));
  return copies.get(store) as StoredTypes;
}
