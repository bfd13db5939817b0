import { codeSuffix, Failure } from './failure.js';
import type { EgressPolicy } from './options.js';
import { systemResolver } from './system-resolver.js';

const MAX_CACHED_NAMES = 4096;
const MAX_TTL_SECONDS = 30;

export interface LookupHooks {
  /** Called for each lookup that reaches the resolver, so not for a cached answer. */
  onDnsLookup?(seconds: number, ok: boolean): void;
}

/** Name lookups with a timeout, a cap on answers and a bounded cache. It holds answers, never verdicts on them. */
export class Lookup {
  readonly #cache = new Map<string, { addresses: string[]; expiresAtMs: number }>();
  readonly #pending = new Map<string, { addresses: Promise<string[]>; controller: AbortController }>();

  constructor(
    private readonly policy: EgressPolicy,
    private readonly hooks: LookupHooks,
  ) {}

  /** Rejects with a Failure. Concurrent calls for a name share one query. */
  async addresses(hostname: string): Promise<string[]> {
    const cached = this.#cache.get(hostname);
    if (cached && cached.expiresAtMs > performance.now()) return cached.addresses;
    this.#cache.delete(hostname);

    const shared = this.#pending.get(hostname);
    if (shared) return shared.addresses;
    const controller = new AbortController();
    const addresses = this.#query(hostname, controller);
    this.#pending.set(hostname, { addresses, controller });
    try {
      return await addresses;
    } finally {
      if (this.#pending.get(hostname)?.controller === controller) this.#pending.delete(hostname);
    }
  }

  cancelAll(): void {
    for (const { controller } of this.#pending.values()) controller.abort();
    this.#pending.clear();
  }

  async #query(hostname: string, controller: AbortController): Promise<string[]> {
    const { resolver = systemResolver, dns } = this.policy;
    const { signal } = controller;
    const startedAtMs = performance.now();
    const timer = setTimeout(() => controller.abort(), dns.timeoutSeconds * 1000).unref();
    let ok = false;
    try {
      // Raced, because an injected resolver may ignore the signal.
      const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
      const answers = await Promise.race([resolver(hostname, signal), aborted]);
      if (answers.length === 0) throw new Failure('dns_failed', 'The host name has no address. Check its DNS records.');
      if (answers.length > dns.maxAnswers) {
        const message = `The host name has more than ${dns.maxAnswers} addresses, the limit of egress.dns.maxAnswers.`;
        throw new Failure('dns_failed', message);
      }
      const records = answers.map((answer) => (typeof answer === 'string' ? { address: answer, ttl: 0 } : answer));
      const addresses = records.map((record) => record.address);
      this.#remember(hostname, addresses, Math.min(MAX_TTL_SECONDS, ...records.map((record) => record.ttl)));
      ok = true;
      return addresses;
    } catch (error) {
      if (error instanceof Failure) throw error;
      const message = signal.aborted
        ? `The host name was not resolved within ${dns.timeoutSeconds} s (egress.dns.timeoutSeconds).`
        : `The host name could not be resolved${codeSuffix(error)}. Check its spelling and its DNS records.`;
      throw new Failure('dns_failed', message);
    } finally {
      clearTimeout(timer);
      this.#report((performance.now() - startedAtMs) / 1000, ok);
    }
  }

  #remember(hostname: string, addresses: string[], ttlSeconds: number): void {
    if (!(ttlSeconds > 0)) return;
    this.#cache.set(hostname, { addresses, expiresAtMs: performance.now() + ttlSeconds * 1000 });
    for (const oldest of this.#cache.keys()) {
      if (this.#cache.size <= MAX_CACHED_NAMES) break;
      this.#cache.delete(oldest);
    }
  }

  #report(seconds: number, ok: boolean): void {
    try {
      this.hooks.onDnsLookup?.(seconds, ok);
    } catch {
      // A fault in a metrics exporter must not cost a delivery its attempt.
    }
  }
}
