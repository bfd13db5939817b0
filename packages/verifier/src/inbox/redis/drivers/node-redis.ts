import { byDigest, type Driver, ignore, type Spare } from './driver.js';

/** The part of a node-redis client, cluster, sentinel or pool that the inbox uses. */
export interface NodeRedisClient {
  readonly isOpen: boolean;
  eval(lua: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
  evalSha(digest: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

/** A pool lacks these, and opens another connection by itself when one is busy. */
interface Connectable extends NodeRedisClient {
  duplicate(overrides: object): Connectable;
  on(event: 'error', listener: () => void): unknown;
  connect(): Promise<unknown>;
  destroy(): unknown;
  clientInfo(): Promise<{ db: number }>;
  select?(database: number): Promise<unknown>;
}

function runOn(redis: NodeRedisClient, lua: string, keys: string[], argument: string): Promise<unknown> {
  const options = { keys, arguments: [argument] };
  return byDigest(
    lua,
    (digest) => redis.evalSha(digest, options),
    () => redis.eval(lua, options),
  );
}

export function nodeRedisDriver(client: NodeRedisClient): Driver {
  const redis = client as Connectable;
  const isCluster = 'masters' in redis;
  let database: number | undefined;
  let hasRun = false;

  // A duplicate does not follow select(), and only the server can say which database the app chose.
  async function learnDatabase(): Promise<void> {
    if (!isCluster && redis.select && redis.isOpen) database = Number((await redis.clientInfo()).db);
  }
  const askDatabase = () => void learnDatabase().catch(ignore);

  function openSpare(): Spare {
    const spare = redis.duplicate({});
    spare.on('error', ignore);
    const ready = spare.connect().then(() => database === undefined || spare.select?.(database));
    return {
      run: (lua, keys, argument) => ready.then(() => runOn(spare, lua, keys, argument)),
      close: () => void (async () => spare.destroy())().catch(ignore),
    };
  }

  askDatabase();
  return {
    isCluster,
    run(lua, keys, argument) {
      // It asks again, since the app may have connected or selected a database after the inbox was made.
      if (!hasRun) askDatabase();
      hasRun ||= redis.isOpen;
      return runOn(redis, lua, keys, argument);
    },
    isClosed: () => !redis.isOpen,
    ...('duplicate' in client && { openSpare, learnDatabase }),
  };
}
