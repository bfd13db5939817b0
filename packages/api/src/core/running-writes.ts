/** The requests that are changing each tenant in this process, so that a deletion can wait for them before it erases. */
export class RunningWrites {
  readonly #byTenant = new Map<string, Set<Promise<unknown>>>();

  async track<Result>(tenant: string, write: Promise<Result>): Promise<Result> {
    const running = this.#byTenant.get(tenant) ?? new Set();
    this.#byTenant.set(tenant, running.add(write));
    try {
      return await write;
    } finally {
      running.delete(write);
      if (running.size === 0) this.#byTenant.delete(tenant);
    }
  }

  /** Resolves once the tenant's writes that are running now have succeeded or failed. */
  async ended(tenant: string): Promise<void> {
    await Promise.allSettled(this.#byTenant.get(tenant) ?? []);
  }
}
