import { Redis } from 'ioredis';
import { freePort } from './ports.js';
import { startRedis } from './redis.js';

const SLOTS = 16_384;
const NODES = 3;
const FORM_LIMIT_MS = 45_000;

/** A real Redis Cluster of three primaries on loopback. `settings` go to each. */
export async function startRedisCluster(settings: string[] = []) {
  const nodes: Awaited<ReturnType<typeof startRedis>>[] = [];
  const admins: Redis[] = [];
  const busPorts: number[] = [];
  const close = async () => void (await Promise.all(nodes.map((node) => node.close())));
  try {
    for (let n = 0; n < NODES; n++) {
      // The default bus port, 10,000 above the node's, may be taken or out of range.
      const busPort = await freePort();
      const cluster = ['--cluster-enabled', 'yes', '--cluster-port', `${busPort}`];
      const node = await startRedis([...cluster, '--cluster-announce-ip', '127.0.0.1', ...settings]);
      nodes.push(node);
      const admin = new Redis(node.url);
      admins.push(admin);
      const edge = (at: number) => Math.floor((at * SLOTS) / NODES);
      await admin.call('CLUSTER', 'ADDSLOTSRANGE', edge(n), edge(n + 1) - 1);
      await admin.call('CLUSTER', 'SET-CONFIG-EPOCH', n + 1);
      for (const [at, port] of busPorts.entries()) {
        await admin.call('CLUSTER', 'MEET', '127.0.0.1', `${nodes[at]?.port}`, port);
      }
      busPorts.push(busPort);
    }
    const deadlineMs = Date.now() + FORM_LIMIT_MS;
    for (const admin of admins) {
      while (!(await admin.cluster('INFO')).includes('cluster_state:ok')) {
        if (Date.now() > deadlineMs) throw new Error('The Redis Cluster did not form.');
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }
  } catch (error) {
    await close();
    throw error;
  } finally {
    for (const admin of admins) admin.disconnect();
  }
  return { nodes, seeds: nodes.map(({ port }) => ({ host: '127.0.0.1', port })), close };
}
