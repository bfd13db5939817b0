import { Queue, Worker } from 'bullmq';
import { startRedis } from '../../test-support/servers/redis.js';
import { createPoster } from './post.js';
import { type BenchEvent, type Deliverer, inBatches } from './workload.js';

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
    send: (events) => inBatches(events, (batch) => queue.addBulk(batch.map((data) => ({ name: data.type, data })))),
    async close() {
      await Promise.all([worker.close(), queue.close()]);
      await Promise.all([poster.close(), redis.close()]);
    },
  };
};
