export type { ApiOptions } from './options.js';
