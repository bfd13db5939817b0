/** How long a tenant stays a suspect after one of its calls was refused. */
const SUSPECT_MS = 10_000;

/** Whether a call, of which these are the tenants, may join a commit. A yes counts against their allowance. */
export type Admits = (tenants: string[]) => boolean;

/**
 * The tenants that have lately had a call refused by the store, such as for a reused idempotency key. A refused call
 * fails the commit that it shares, and it takes several more to find. So suspects share commits only with each other,
 * and those commits take turns with everyone else's.
 */
export class Suspects {
  /** In the order of `until`. `allowance` is how many of its calls one commit may hold. */
  readonly #records = new Map<string, { until: number; allowance: number }>();
  /** Those that were refused since the suspects last had a turn without a refusal. They sit out, so that the rest get through. */
  readonly #sittingOut = new Set<string>();
  #isTheirTurn = false;
  #hadRefusal = false;

  get isEmpty(): boolean {
    return this.#records.size === 0;
  }

  refused(tenants: string[]): void {
    for (const tenant of tenants) {
      this.#records.delete(tenant);
      this.#records.set(tenant, { until: performance.now() + SUSPECT_MS, allowance: 1 });
      this.#sittingOut.add(tenant);
    }
    this.#hadRefusal = true;
  }

  /** Each stored call earns one more, so the allowance doubles with each full commit. */
  stored(tenants: string[]): void {
    for (const tenant of tenants) {
      const record = this.#records.get(tenant);
      if (record) record.allowance++;
    }
  }

  /** Says who may join the next commit. Any call is admitted within four turns in which nothing is refused. */
  nextTurn(): Admits {
    const records = this.#records;
    for (const [tenant, { until }] of records) {
      if (until > performance.now()) break;
      records.delete(tenant);
      this.#sittingOut.delete(tenant);
    }
    const isSuspect = (tenant: string) => records.has(tenant);
    this.#isTheirTurn = !this.#isTheirTurn && !this.isEmpty;
    if (!this.#isTheirTurn) return (tenants) => !tenants.some(isSuspect);

    if (!this.#hadRefusal) this.#sittingOut.clear();
    this.#hadRefusal = false;
    const taken = new Map<string, number>();
    const hasRoom = (tenant: string) =>
      !this.#sittingOut.has(tenant) && (taken.get(tenant) ?? 0) < (records.get(tenant)?.allowance ?? Infinity);
    return (tenants) => {
      if (!tenants.some(isSuspect) || !tenants.every(hasRoom)) return false;
      for (const tenant of tenants) taken.set(tenant, (taken.get(tenant) ?? 0) + 1);
      return true;
    };
  }
}
