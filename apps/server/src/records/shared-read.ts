import { setImmediate as nextTurn } from 'node:timers/promises';
import { unavailable } from './database.js';

/**
 * Lets the callers of one turn of the event loop share a read. Unlike a cache it is never stale: a read starts only
 * after everyone who shares it has asked.
 */
export function sharedRead<Result>(read: (key: string) => Promise<Result>): (key: string) => Promise<Result> {
  const waiting = new Map<string, Promise<Result>>();
  async function start(key: string): Promise<Result> {
    await nextTurn();
    waiting.delete(key);
    return read(key).catch(unavailable);
  }
  return (key) => {
    const result = waiting.get(key) ?? start(key);
    waiting.set(key, result);
    return result;
  };
}
