import { createSigner } from '@hookseal/protocol';
import type { Context } from '../context.js';
import type { Egress } from '../egress/egress.js';
import { headersContext, keyContext } from '../keys/keyring.js';
import { FIXED_HEADERS } from '../model/attempt.js';
import type { EndpointRow } from '../store/catalog/endpoints.js';
import { endpointsWithKeys, type KeyRow } from '../store/catalog/keys.js';
import type { Job } from '../store/queue.js';

const MAX_CACHED = 20_000;

/** An endpoint, made ready to send to. */
export interface Target {
  id: string;
  version: number;
  route: ReturnType<Egress['route']>;
  /** All but the signature's. */
  headers: Record<string, string>;
  /** Absent if a key would not decrypt: then nothing is sent. */
  signer: ReturnType<typeof createSigner> | undefined;
}

export interface Task extends Job {
  target: Target;
}

/** Keeps decrypted keys and parsed URLs. Every claim reads the endpoint's version, so none is used once stale. */
export class Targets {
  readonly #context: Context;
  readonly #cache = new Map<number, Target>();

  constructor(context: Context) {
    this.#context = context;
  }

  async attach(jobs: Job[]): Promise<Task[]> {
    if (this.#cache.size > MAX_CACHED) this.#cache.clear();
    const stale = new Set<number>();
    for (const { endpoint, lane } of jobs) {
      const target = this.#cache.get(endpoint);
      if (target?.version !== lane.version || !target.signer) stale.add(endpoint);
    }
    if (stale.size > 0) {
      const loaded = await this.#context.store.database.read((sql) => endpointsWithKeys(sql, [...stale]));
      for (const { row, keys } of loaded) this.#cache.set(row.seq, this.#prepare(row, keys));
    }
    return jobs.map((job) => Object.assign(job, { target: this.#cache.get(job.endpoint) as Target }));
  }

  #prepare(row: EndpointRow, keys: KeyRow[]): Target {
    const { egress, keyring, signals } = this.#context;
    const target: Target = {
      id: row.id,
      version: row.version,
      route: egress.route({ url: row.url, allowlist: JSON.parse(row.allowlist), profile: row.profile ?? undefined }),
      headers: { ...FIXED_HEADERS },
      signer: undefined,
    };
    try {
      if (row.headers) Object.assign(target.headers, JSON.parse(keyring.open(row.headers, headersContext(row.id))));
      const opened = keys.map(({ id, secret }) => ({ id, secret: keyring.open(secret, keyContext(row.id, id)) }));
      target.signer = createSigner({ keys: opened });
    } catch (error) {
      signals.report(error);
    }
    return target;
  }
}
