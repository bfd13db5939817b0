import { redisInbox } from '@hookseal/verifier/redis';
import type * as Ioredis from 'ioredis';
import type * as NodeRedis from 'redis';
import { CONNECT_LIMIT_MS, type Connection, noInbox, type StoreOptions, withDriver } from '../drivers.js';

/** How long to search for a key of the inbox. If Redis has too many keys to finish, the inbox is assumed to exist. */
const SEARCH_MS = 5000;

interface Client {
  on(event: 'error', listener: (error: Error) => void): unknown;
  connect(): Promise<unknown>;
}

// Neither client may queue commands while it is offline. Otherwise a discard that was reported as failed could still
// run later.
export function connectRedis(url: string, { prefix = 'hookseal' }: StoreOptions): Connection {
  async function open(client: Client & Parameters<typeof redisInbox>[0], scan: (words: string[]) => Promise<unknown>) {
    const inbox = redisInbox(client, { prefix });
    // The `error` event names the cause, such as a wrong password or database. The client itself would keep retrying.
    await new Promise((resolve, reject) => {
      client.on('error', reject);
      client.connect().then(resolve, reject);
    });
    // The prefix is encoded as docs/inbox-redis.md describes, and then escaped for MATCH.
    const pattern = `${prefix.replace(/[%{}]/g, encodeURIComponent).replace(/[*?[\]\\]/g, '\\$&')}:v[0-9]*:{*`;
    const untilMs = performance.now() + SEARCH_MS;
    let cursor = '0';
    do {
      const [next, keys] = (await scan([cursor, 'MATCH', pattern, 'COUNT', '1000'])) as [string, string[]];
      if (keys.length > 0 || performance.now() > untilMs) return inbox;
      cursor = next;
    } while (cursor !== '0');
    throw noInbox("no key has the inbox's prefix. Check the database's number in the URL, and --prefix.");
  }

  return withDriver('ioredis', {
    ioredis: ({ Redis }: typeof Ioredis) => {
      const client = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, connectTimeout: CONNECT_LIMIT_MS });
      return { open: () => open(client, (words) => client.call('SCAN', words)), close: () => client.disconnect() };
    },
    redis: ({ createClient }: typeof NodeRedis) => {
      const client = createClient({ url, disableOfflineQueue: true, socket: { connectTimeout: CONNECT_LIMIT_MS } });
      return {
        open: () => open(client, (words) => client.sendCommand(['SCAN', ...words])),
        close: () => client.disconnect(),
      };
    },
  });
}
