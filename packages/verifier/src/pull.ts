export { createPullWorker, type PullWorker, type PullWorkerOptions } from './pull/create-pull-worker.js';
export { createPullReader, type PullCounts, type PullReader, type PullReaderOptions } from './pull/reader.js';
export type { Consume } from './pull/session.js';
export type { PulledEvent, PullFrom } from './pull/source.js';
export { type PullCalls, PullError, type PullErrorCode } from './pull/source.js';
