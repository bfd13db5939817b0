import { createPoster } from './post.js';
import { type Deliverer, inParallel } from './workload.js';

const CONCURRENCY = 64;

/** The ceiling: nothing is stored. */
export const bareUndici: Deliverer = async (routes) => {
  const { post, close } = createPoster(routes);
  return { send: (events) => inParallel(events, CONCURRENCY, post), close };
};
