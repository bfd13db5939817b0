import { failure, TEMPLATE_LIMITS } from './limits.js';
import { Runner, StartError } from './runner.js';
import type { Answer, Order } from './turn.js';

/** In the process that tenants share, a template is interrupted after this much processor time. */
const SHARED_CPU_MS = 15;
/** Slow templates give way to deliveries when processors are short, but are not starved. */
const APART = { processes: 3, niceness: 7 };
/**
 * A tenant's debt is the processor time that its renderings took beyond `freeMs` each, and quick renderings reduce it.
 * While the debt is over `apartMs`, the tenant's templates run in a separate process.
 */
const DEBT = { freeMs: 0.5, apartMs: 25, mostMs: 250, tenants: 10_000 };
const PER_TURN = { orders: 128, bytes: 256 * 1024 };

interface Waiter {
  order: Order;
  /** Whether a child process has ended while it had this order. */
  isSuspect: boolean;
  isWanted(): boolean;
  resolve(json: string): void;
  reject(error: unknown): void;
}

/**
 * Runs templates off the event loop. Quick ones share a process, where tenants take turns. A tenant whose templates are
 * slow moves to a process apart, and never has more than one, whatever its backlog.
 */
class TemplatePool {
  readonly #shared = new Runner();
  readonly #apart = Array.from({ length: APART.processes }, () => new Runner(APART.niceness));
  /** The tenant that was served longest ago is first. */
  readonly #waiting = new Map<string, Waiter[]>();
  readonly #runningApart = new Set<string>();
  readonly #debts = new Map<string, number>();
  #isStirred = false;

  render(order: Order, isWanted = () => true): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#lineOf(order.tenant).push({ order, isSuspect: false, isWanted, resolve, reject });
      if (this.#isStirred) return;
      this.#isStirred = true;
      // The orders of one turn of the event loop go together.
      setImmediate(() => {
        this.#isStirred = false;
        this.#deal();
      });
    });
  }

  #deal(): void {
    const [quick, slow] = [[], []] as [string[], string[]];
    for (const [tenant, line] of this.#waiting) {
      while (line[0]?.isWanted() === false)
        line.shift()?.reject(failure('The delivery no longer waits for its template.'));
      const [first] = line;
      if (!first) this.#waiting.delete(tenant);
      if (!first || this.#runningApart.has(tenant)) continue;
      (first.isSuspect || (this.#debts.get(tenant) ?? 0) > DEBT.apartMs ? slow : quick).push(tenant);
    }
    if (!this.#shared.isBusy && quick.length > 0) void this.#run(this.#shared, this.#take(quick), SHARED_CPU_MS);
    for (const runner of this.#apart) {
      const tenant = runner.isBusy ? undefined : slow.shift();
      if (tenant !== undefined) void this.#run(runner, this.#take([tenant]), TEMPLATE_LIMITS.cpuMs, tenant);
    }
  }

  /**
   * Takes one order from each tenant in turn. An order that was running at a crash goes alone, so a second crash shows
   * that it is the cause.
   */
  #take(tenants: string[]): Waiter[] {
    const taken: Waiter[] = [];
    let bytes = 0;
    for (const tenant of tenants) {
      const line = this.#lineOf(tenant);
      if (line[0]?.isSuspect && taken.length > 0) continue;
      const waiter = line.shift() as Waiter;
      if (line.length > 0) tenants.push(tenant);
      else this.#waiting.delete(tenant);
      bytes += waiter.order.message.body.length + waiter.order.template.length;
      if (taken.push(waiter) === PER_TURN.orders || bytes > PER_TURN.bytes || waiter.isSuspect) break;
    }
    return taken;
  }

  async #run(runner: Runner, waiters: Waiter[], cpuMs: number, tenantApart?: string): Promise<void> {
    runner.isBusy = true;
    if (tenantApart !== undefined) this.#runningApart.add(tenantApart);
    let left: Waiter[];
    try {
      const answers = await runner.run({ orders: waiters.map(({ order }) => order), cpuMs });
      left = waiters.filter((waiter, at) => !this.#settle(waiter, answers[at], tenantApart !== undefined));
    } catch (error) {
      left = waiters.filter((waiter) => this.#mayTryAgain(waiter, error));
    }
    for (const waiter of left.reverse()) this.#lineOf(waiter.order.tenant).unshift(waiter);
    if (tenantApart !== undefined) this.#runningApart.delete(tenantApart);
    runner.isBusy = false;
    this.#deal();
  }

  /** Returns whether the order is done with. */
  #settle({ order: { tenant }, resolve, reject }: Waiter, answer: Answer | undefined, hadFullTime: boolean): boolean {
    if (!answer) return false;
    const { json, error, cpuMs } = answer;
    const isOverdue = json === undefined && error === undefined;
    this.#charge(tenant, isOverdue ? DEBT.mostMs : cpuMs - DEBT.freeMs);
    const line = this.#waiting.get(tenant);
    if (line && this.#waiting.delete(tenant)) this.#waiting.set(tenant, line);
    if (isOverdue && !hadFullTime) return false;
    if (json !== undefined) resolve(json);
    else reject(failure(error ?? `The template took over ${TEMPLATE_LIMITS.cpuMs} ms of processor time.`));
    return true;
  }

  #mayTryAgain(waiter: Waiter, error: unknown): boolean {
    if (error instanceof StartError) waiter.reject(error);
    else if (waiter.isSuspect) {
      this.#charge(waiter.order.tenant, DEBT.mostMs);
      waiter.reject(
        failure(`The template's process ended twice. It may use ${TEMPLATE_LIMITS.heapMiB} MiB of memory.`),
      );
    } else {
      waiter.isSuspect = true;
      return true;
    }
    return false;
  }

  #charge(tenant: string, ms: number): void {
    const debt = Math.min(DEBT.mostMs, (this.#debts.get(tenant) ?? 0) + ms);
    this.#debts.delete(tenant);
    if (debt > 0) this.#debts.set(tenant, debt);
    if (this.#debts.size > DEBT.tenants) this.#debts.delete(this.#debts.keys().next().value as string);
  }

  #lineOf(tenant: string): Waiter[] {
    const line = this.#waiting.get(tenant) ?? [];
    this.#waiting.set(tenant, line);
    return line;
  }
}

/** The senders of one process share it. */
export const templatePool = new TemplatePool();
