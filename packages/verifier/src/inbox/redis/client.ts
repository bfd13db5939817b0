import { requireOption } from '@hookseal/protocol';
import { unavailable } from '../inbox-error.js';
import { fnv1a } from './layout.js';

/** The part of an ioredis `Redis` or `Cluster` that the inbox uses. */
export interface RedisClient {
  readonly isCluster: boolean;
  readonly options: { readonly keyPrefix?: string | undefined };
  defineCommand(name: string, definition: { lua: string; numberOfKeys: number }): void;
}

export type Argument = string | number | Buffer;
/** Text in a reply is a `Buffer`, and so may a number be, under ioredis's `stringNumbers`. */
export type Scalar = Buffer | string | number;
type Script<Reply> = (keys: string[], ...args: Argument[]) => Promise<Reply>;

export function checkClient(redis: RedisClient): void {
  const usage = 'Pass an ioredis client: redisInbox(new Redis(url)), or a Cluster.';
  const given: unknown = redis;
  requireOption(typeof given !== 'string' && !(given instanceof URL), `redisInbox() was given a URL. ${usage}`);
  requireOption(!('isOpen' in Object(given)), `redisInbox() was given a node-redis client. ${usage}`);
  requireOption(
    typeof redis?.defineCommand === 'function' && typeof redis.options === 'object' && !('_queue' in redis),
    `redisInbox() was not given a client. ${usage}`,
  );
  // After an empty hash tag Redis hashes the whole key, and no two keys can be kept in one slot.
  requireOption(
    !(redis.isCluster && /^[^{]*\{\}/.test(redis.options.keyPrefix ?? '')),
    'The Cluster\'s `keyPrefix` has an empty hash tag, "{}", which scatters the keys of one event. Remove it.',
  );
}

/** ioredis sends a defined command by its digest, and whole to a server that has restarted or flushed its scripts. */
export function defineScript<Reply>(redis: RedisClient, lua: string, numberOfKeys = 2): Script<Reply> {
  // Named for its text, since two versions of this package may share a client.
  const name = `hooksealInbox${fnv1a(lua)}x${numberOfKeys}`;
  // The count is fixed here because a Cluster's auto-pipelining takes a call's first argument for its key.
  redis.defineCommand(name, { lua, numberOfKeys });
  const command = Reflect.get(redis, `${name}Buffer`) as (...args: Argument[]) => Promise<Reply>;
  return (keys, ...args) =>
    command.call(redis, ...keys, ...args).catch((error: Error) => {
      // Only the message: ioredis attaches the command to its errors, and with it the payload.
      throw unavailable(error.message);
    });
}
