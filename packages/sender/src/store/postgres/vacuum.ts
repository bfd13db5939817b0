import type { Connections } from './connections.js';
import type { Schema } from './schema.js';

const ROWS_PER_VACUUM = 50_000;
/**
 * After each vacuum it rests this many times as long as the vacuum took, so it takes a small share of the time even with
 * a huge backlog.
 */
const REST_FACTOR = 20;

/**
 * Each outcome leaves a dead row at the very place where the poll starts to read, and autovacuum looks only once a
 * minute. Returns the function that counts those rows. A role that does not own the table vacuums nothing.
 */
export function vacuumAsSettled(connections: Connections, schema: Schema): (settled: number) => void {
  const text = `vacuum (skip_locked, index_cleanup on) ${schema.in}hookseal_queue`;
  let [dead, restUntil] = [0, 0];
  return (settled) => {
    dead += settled;
    if (dead < ROWS_PER_VACUUM || performance.now() < restUntil) return;
    const began = performance.now();
    [dead, restUntil] = [0, Number.POSITIVE_INFINITY];
    const rest = () => {
      restUntil = performance.now() + (performance.now() - began) * REST_FACTOR;
    };
    connections.use('chores', (query) => query(text)).then(rest, rest);
  };
}
