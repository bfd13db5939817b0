import { withDeadline } from '@hookseal/protocol';
import { z } from 'zod';
import type { Context } from '../context.js';
import { checkMasterKeys } from '../keys/check-master-keys.js';
import { name } from '../model/fields.js';
import { parse } from '../model/parse.js';
import { readStats, type Stats } from '../store/catalog/stats.js';
import { all } from '../store/database.js';
import { prune } from '../store/retention.js';

const HEALTH_LIMIT_MS = 3000;

const scope = z.strictObject({ tenant: name.optional() }).prefault({});

type Check = { ok: true } | { ok: false; error: string };

export interface Health {
  ok: boolean;
  store: Check;
  limiter: Check;
  masterKeys: Check;
}

export interface OperationsApi {
  /** The backlog of one tenant, or of all. */
  stats(input?: z.input<typeof scope>): Promise<Stats>;
  /** Writes to the store, takes a permit from the limiter and decrypts stored secrets. Answers in 3 s, and never rejects. */
  health(): Promise<Health>;
  /** Applies the retention now, and resolves to the number of events removed. A started sender does so by itself. */
  prune(): Promise<number>;
  /** The adapters and policies in force. It holds no secret. */
  describe(): Record<string, unknown>;
}

export function createOperationsApi({ store, settings, keyring, limiter, egress, schemes }: Context): OperationsApi {
  const { database } = store;
  const check = (probe: Promise<unknown>): Promise<Check> =>
    withDeadline(probe, HEALTH_LIMIT_MS).then(
      () => ({ ok: true }),
      (error: Error) => ({ ok: false, error: error.message }),
    );

  return {
    async stats(input) {
      const { tenant } = parse(scope, input, 'invalid_input', 'stats()');
      return database.read((sql) => readStats(sql, tenant));
    },

    async health() {
      const windows = [{ name: 'health', limit: 1e9, windowSeconds: 1 }];
      const [stored, limited, opened] = await Promise.all([
        check(database.write((sql) => all(sql.deleteFrom('hookseal_limits').where('name', '=', '')), 'limits')),
        check(limiter.take({ tenant: '', windows, count: 1 })),
        check(database.read((sql) => checkMasterKeys(sql, keyring))),
      ]);
      return { ok: stored.ok && limited.ok && opened.ok, store: stored, limiter: limited, masterKeys: opened };
    },

    prune: () => prune(database, settings),

    describe() {
      const { now: _, rateLimits, ...policies } = settings;
      const { endpoint = null, tenant, ingress } = rateLimits;
      return structuredClone({
        store: store.kind,
        limiter: limiter.kind,
        schemes: [...schemes.keys()],
        ...policies,
        rateLimits: { endpoint, tenant: tenant !== undefined, ingress: ingress !== undefined },
        egress: egress.describe(),
      });
    },
  };
}
