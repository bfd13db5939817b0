import { requireOption } from '@hookseal/protocol';
import type { Driver } from './driver.js';
import { type IoredisClient, ioredisDriver } from './ioredis.js';
import { type NodeRedisClient, nodeRedisDriver } from './node-redis.js';
import { type UpstashClient, upstashDriver } from './upstash.js';

/** A client or cluster from `ioredis` or `redis`, or a client from `@upstash/redis`. */
export type RedisClient = IoredisClient | NodeRedisClient | UpstashClient;

const USAGE = 'Pass a client from ioredis, redis or @upstash/redis, as in redisInbox(new Redis(url)).';

export function driverOf(redis: RedisClient): Driver {
  const given: unknown = redis;
  requireOption(typeof given !== 'string' && !(given instanceof URL), `redisInbox() was given a URL. ${USAGE}`);
  requireOption(!(given instanceof Promise), `redisInbox() was given a promise. Await it first. ${USAGE}`);
  const has = (...names: string[]) => names.every((name) => name in Object(given));
  // These members tell a client from its pipeline, which has the same commands but not all of these.
  if (has('defineCommand', 'duplicate', 'options')) return ioredisDriver(redis as IoredisClient);
  if (has('evalSha', 'isOpen')) return nodeRedisDriver(redis as NodeRedisClient);
  requireOption(has('exec', 'readYourWritesSyncToken'), `redisInbox() was not given a client. ${USAGE}`);
  return upstashDriver(redis as UpstashClient);
}
