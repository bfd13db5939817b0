import type { Connections } from './connections.js';
import type { Schema } from './schema.js';

const CLAIMS_PER_VACUUM = 25_000;
/** It rests this many times as long as it ran, so that beside a huge backlog it still takes a small share. */
const REST_FACTOR = 20;

/**
 * Each claim leaves a dead row at the very place where the next one starts to read, and autovacuum looks only once a
 * minute. Returns the function that counts claimed rows. A role that does not own the tables vacuums nothing.
 */
export function vacuumAsClaimed(connections: Connections, schema: Schema): (claimed: number) => void {
  const text = `vacuum (skip_locked, index_cleanup on) ${schema.in}hookseal_leases, ${schema.in}hookseal_pending`;
  let [dead, restUntil] = [0, 0];
  return (claimed) => {
    dead += claimed;
    if (dead < CLAIMS_PER_VACUUM || performance.now() < restUntil) return;
    const began = performance.now();
    [dead, restUntil] = [0, Number.POSITIVE_INFINITY];
    const rest = () => {
      restUntil = performance.now() + (performance.now() - began) * REST_FACTOR;
    };
    connections.use((query) => query(text)).then(rest, rest);
  };
}
