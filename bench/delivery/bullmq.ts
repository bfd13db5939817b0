import { Queue, Worker } from 'bullmq';
import { startRedis } from '../../test-support/servers/redis.js';
import { createPoster } from './post.js';
import type { BenchEvent, Deliverer } from './workload.js';

const BATCH_JOBS = 500;
const CONCURRENCY = 256;

/** BullMQ at its quickest: bulk adds, no history, and a Redis that writes nothing to disk. */
export const bullmq: Deliverer = async (routes) => {
  const redis = await startRedis();
  const connection = { host: '127.0.0.1', port: redis.port };
  const poster = createPoster(routes);
  const queue = new Queue('webhooks', { connection, defaultJobOptions: { removeOnComplete: true } });
  const worker = new Worker<BenchEvent>('webhooks', (job) => poster.post(job.data), {
    connection,
    concurrency: CONCURRENCY,
  });
  await worker.waitUntilReady();
  return {
    async send(events) {
      for (let at = 0; at < events.length; at += BATCH_JOBS) {
        await queue.addBulk(events.slice(at, at + BATCH_JOBS).map((data) => ({ name: data.type, data })));
      }
    },
    async close() {
      await Promise.all([worker.close(), queue.close()]);
      await Promise.all([poster.close(), redis.close()]);
    },
  };
};
