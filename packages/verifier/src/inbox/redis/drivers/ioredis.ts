import { requireOption } from '@hookseal/protocol';
import { fnv1a } from '../layout.js';
import { type Driver, ignore } from './driver.js';

/** The part of an ioredis `Redis` or `Cluster` that the inbox uses. */
export interface IoredisClient {
  readonly isCluster: boolean;
  readonly status: string;
  readonly options: { readonly keyPrefix?: string | undefined };
  defineCommand(name: string, definition: { lua: string; numberOfKeys?: number }): void;
  duplicate(...overrides: never[]): IoredisClient;
  on(event: 'error', listener: () => void): unknown;
  disconnect(): void;
}

type Condition = { select?: number } | null;
type Command = (...args: unknown[]) => Promise<unknown>;

export function ioredisDriver(redis: IoredisClient): Driver {
  const { isCluster } = redis;
  // After an empty hash tag Redis hashes the whole key, and no two keys can be kept in one slot.
  requireOption(
    !(isCluster && /^[^{]*\{\}/.test(redis.options.keyPrefix ?? '')),
    'The Cluster\'s `keyPrefix` has an empty hash tag, "{}", which scatters the keys of one event. Remove it.',
  );
  const commands = new Map<string, Command>();

  // ioredis sends a defined command by its digest, and sends its text if the server has restarted or flushed its
  // scripts.
  function define(lua: string): Command {
    // The command's name comes from a hash of its text, since two versions of this package may share a client.
    const name = `hooksealInbox${fnv1a(lua)}`;
    // A Cluster's auto-pipelining takes a call's first argument for its key. So on a Cluster the number of keys is
    // fixed at that of one shard, and is not passed as an argument.
    redis.defineCommand(name, { lua, ...(isCluster && { numberOfKeys: 2 }) });
    const command = (Reflect.get(redis, name) as Command).bind(redis);
    commands.set(lua, command);
    return command;
  }

  return {
    isCluster,
    run(lua, keys, argument) {
      const command = commands.get(lua) ?? define(lua);
      return isCluster ? command(...keys, argument) : command(keys.length, ...keys, argument);
    },
    isClosed: () => redis.status === 'end',
    openSpare() {
      // The options do not show a database that the app chose with select(). While version 5 reconnects, nor does `condition`.
      const { prevCondition, condition } = redis as { prevCondition?: Condition; condition?: Condition };
      const db = (prevCondition ?? condition)?.select;
      const overrides = { enableOfflineQueue: true, ...(db !== undefined && { db }) };
      const spare = redis.duplicate(...((isCluster ? [[], overrides] : [overrides]) as never[]));
      spare.on('error', ignore);
      return { run: ioredisDriver(spare).run, close: () => spare.disconnect() };
    },
  };
}
