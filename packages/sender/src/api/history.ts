import type { Context } from '../context.js';
import { unbuilt } from '../unbuilt.js';

/** The views of a tenant's history that Svix's routes need. */
export type HistoryInternals = object;

export const createHistory = (_context: Context): HistoryInternals => unbuilt();
