import type { Context } from '../context.js';
import { unbuilt } from '../unbuilt.js';

/** What Svix's routes can read back, and no other interface. */
export type RevealInternals = object;

export const createRevealing = (_context: Context): RevealInternals => unbuilt();
