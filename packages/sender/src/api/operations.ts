import { z } from 'zod';
import type { Context } from '../context.js';
import { expirePayloads } from '../erasure/expiry.js';
import { name } from '../model/fields.js';
import { type Describes, parse } from '../model/parse.js';
import { listProcesses } from '../store/ownership.js';
import { readStats, type Stats } from '../store/records/stats.js';
import { prune } from '../store/retention.js';
import { checkHealth, type Health } from './health.js';

const scope = z.strictObject({ tenant: name.optional() }).prefault({});

export interface StatsInput {
  /** Default: all. */
  tenant?: string | undefined;
}

true satisfies Describes<StatsInput, typeof scope>;

export interface OperationsApi {
  /** The backlog of one tenant, or of all. */
  stats(input?: StatsInput): Promise<Stats>;
  /**
   * Writes to the store, takes a permit from the limiter, decrypts stored secrets, and looks whether work is moving.
   * Answers in 3 s, and never rejects.
   */
  health(): Promise<Health>;
  /** Applies the retention and the payloads' maximum age now, and resolves to the number of events removed. A started sender does so by itself. */
  prune(): Promise<number>;
  /** The adapters and policies in force. It holds no secret. */
  describe(): Record<string, unknown>;
}

export function createOperationsApi(context: Context): OperationsApi {
  const { store, settings, limiter, egress, schemes, link } = context;
  const { database } = store;

  return {
    async stats(input) {
      const { tenant } = parse(scope, input, 'invalid_input', 'stats()');
      const others = (await listProcesses(database)).filter(
        ({ id, ended }) => !ended && id !== link.dispatcher?.process,
      );
      const { pending, ...rest } = await database.read((sql) => readStats(sql, tenant));
      const sending = [
        ...others.flatMap(({ sending }): [string, number][] => JSON.parse(sending)),
        ...(link.dispatcher?.sending() ?? []),
      ];
      const inFlight = sending.reduce((sum, [name, count]) => sum + (name === (tenant ?? name) ? count : 0), 0);
      return { pending, inFlight: Math.min(inFlight, pending), ...rest };
    },

    health: () => checkHealth(context),

    prune: () => expirePayloads(context, database).then(() => prune(database, settings)),

    describe() {
      const { now: _, rateLimits, ...policies } = settings;
      const { endpoint = null, tenant, ingress } = rateLimits;
      return structuredClone({
        store: store.kind,
        limiter: limiter.kind,
        schemes: [...schemes.keys()],
        // A function, such as a transform, is left out.
        ...JSON.parse(JSON.stringify(policies)),
        rateLimits: { endpoint, tenant: tenant !== undefined, ingress: ingress !== undefined },
        egress: egress.describe(),
      });
    },
  };
}
