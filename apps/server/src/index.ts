export { HooksealError } from '@hookseal/sender';
export { ServerError, type ServerErrorCode } from './errors.js';
export type { SenderTuning, ServerOptions, ServerRole } from './options.js';
export { type RunningServer, startServer } from './server.js';
