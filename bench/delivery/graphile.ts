import { Logger, makeWorkerUtils, run } from 'graphile-worker';
import { onPostgres } from './databases.js';
import { createPoster } from './post.js';
import { type BenchEvent, type Deliverer, inBatches } from './workload.js';

const CONCURRENCY = 256;
const LOCAL_QUEUE_JOBS = 1000;

/** graphile-worker at its quickest: bulk adds, a local queue, batched completions, no log and no history. */
export const graphile: Deliverer = async (routes) => {
  const database = await onPostgres();
  const poster = createPoster(routes);
  const shared = { connectionString: database.location, logger: new Logger(() => () => {}) };
  const runner = await run({
    ...shared,
    noHandleSignals: true,
    taskList: { deliver: (event) => poster.post(event as BenchEvent) },
    preset: {
      worker: {
        concurrentJobs: CONCURRENCY,
        localQueue: { size: LOCAL_QUEUE_JOBS },
        completeJobBatchDelay: 50,
        failJobBatchDelay: 50,
      },
    },
  });
  const queue = await makeWorkerUtils(shared);
  return {
    send: (events) =>
      inBatches(events, (batch) => queue.addJobs(batch.map((payload) => ({ identifier: 'deliver', payload })))),
    commits: database.commits,
    async close() {
      await runner.stop();
      await Promise.all([queue.release(), poster.close()]);
      await database.remove();
    },
  };
};
