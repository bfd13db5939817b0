import type { Context } from '../context.js';
import { type Ending, endingsByToken } from '../store/records/token-endings.js';
import { sharedRead } from '../store/shared-read.js';
import { hashToken } from './tokens.js';

export type FindEnding = (token: string) => Promise<Ending | undefined>;

export function createEndings({ store, settings }: Context): FindEnding {
  const endingOf = sharedRead(store, (sql, hashes) => endingsByToken(sql, hashes, settings.now()));
  return (token) => endingOf(hashToken(token));
}
