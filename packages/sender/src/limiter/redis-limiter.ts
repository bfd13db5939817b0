import { hash } from 'node:crypto';
import { withDeadline } from '@hookseal/protocol';
import { z } from 'zod';
import { SenderError } from '../model/errors.js';
import { type Describes, parse } from '../model/parse.js';
import { type Answer, type Ask, admit, namesOf, type Permits } from '../policy/rate-window.js';
import type { Limiter } from './rate-limiter.js';

/** The part of an ioredis `Redis` or `Cluster` that the limiter uses. */
export interface RedisClient {
  readonly status: string;
  mget(keys: string[]): Promise<(string | null)[]>;
  eval(script: string, keyCount: number, ...keysAndArguments: (string | number)[]): Promise<unknown>;
}

const options = z
  .strictObject({
    prefix: z
      .string()
      .trim()
      .regex(/^[\w:.-]{1,100}$/, 'must be letters, digits and _ : . -')
      .default('hookseal'),
  })
  .prefault({});

export interface RedisLimiterOptions {
  /** What the limiter's keys begin with: up to 100 letters, digits and `_ : . -`. Default: `hookseal`. */
  prefix?: string | undefined;
}
true satisfies Describes<RedisLimiterOptions, typeof options>;

/** ioredis queues commands for as long as it is offline. */
const CALL_LIMIT_MS = 1000;

// A compare-and-set script, so that the rate rule itself is written only once, for every limiter. Arguments come in
// threes: old value, new value, TTL.
const SWAP = `
for i, key in ipairs(KEYS) do
  if (redis.call('GET', key) or '') ~= ARGV[3 * i - 2] then return 0 end
end
for i, key in ipairs(KEYS) do redis.call('SET', key, ARGV[3 * i - 1], 'PX', ARGV[3 * i]) end
return 1`;

/** Users call it through src/redis.ts, which documents it and hides the members of its result. */
export function redisLimiter(redis: RedisClient, given?: RedisLimiterOptions): Limiter {
  if (typeof redis?.mget !== 'function' || typeof redis.status !== 'string') {
    throw new SenderError('invalid_option', 'redisLimiter() takes an ioredis client: redisLimiter(new Redis(url)).');
  }
  const { prefix } = parse(options, given, 'invalid_option', 'redisLimiter()');

  async function admitTenant(tenant: string, asks: Ask[], now: () => number, giveUpAt: number): Promise<Answer[]> {
    const names = namesOf(asks);
    // The tag keeps a tenant's keys in one cluster slot, whatever braces its name holds.
    const keys = names.map((name) => `${prefix}:limit:{${hash('sha256', tenant).slice(0, 16)}}:${name}`);
    do {
      const before = await redis.mget(keys);
      const logs = new Map<string, Permits>(names.map((name, index) => [name, JSON.parse(before[index] ?? '[]')]));
      const time = now();
      const { answers, changed } = admit(asks, logs, time);
      if (!changed) return answers;
      if (performance.now() > giveUpAt) break;
      const swaps = names.flatMap((name, index) => {
        const log = logs.get(name) ?? [];
        return [before[index] ?? '', JSON.stringify(log), (log.at(-1)?.[0] ?? time) - time + CALL_LIMIT_MS];
      });
      if (Number(await redis.eval(SWAP, keys.length, ...keys, ...swaps)) === 1) return answers;
    } while (performance.now() < giveUpAt);
    throw new Error('Other processes kept changing the same limit.');
  }

  async function admitAll(asks: Ask[], now: () => number): Promise<Answer[]> {
    // Asking anyway would fill the client's offline queue.
    if (['reconnecting', 'close', 'end'].includes(redis.status)) throw new Error('It is not connected.');
    const giveUpAt = performance.now() + CALL_LIMIT_MS;
    const answers = new Map<Ask, Answer | undefined>();
    const tenants = Array.from(new Set(asks.map(({ tenant }) => tenant)), async (tenant) => {
      const own = asks.filter((ask) => ask.tenant === tenant);
      const results = await admitTenant(tenant, own, now, giveUpAt);
      for (const [index, ask] of own.entries()) answers.set(ask, results[index]);
    });
    await withDeadline(Promise.all(tenants), CALL_LIMIT_MS);
    return asks.map((ask) => answers.get(ask) as Answer);
  }

  return {
    kind: 'redis',
    admit: (asks, now) =>
      admitAll(asks, now).catch((error: Error) => {
        throw new SenderError(
          'limiter_unavailable',
          `The Redis limiter is unavailable, so limited work waits. ${error.message}`,
        );
      }),
  };
}
