import { scaled } from './suite.js';

const WARM_UP_MS = 250;
const MEASURE_MS = 250;

/** The rate of one call after another. Each must give something truthy. */
export async function callsPerSecond(call: () => unknown): Promise<number> {
  const run = async (durationMs: number) => {
    const start = performance.now();
    let calls = 0;
    for (; calls === 0 || performance.now() - start < durationMs; calls++) {
      const result = call();
      // A synchronous contender does not pay for an await that its users would not write.
      if (!(result instanceof Promise ? await result : result)) throw new Error('The call gave no result.');
    }
    return (calls * 1000) / (performance.now() - start);
  };
  await run(scaled(WARM_UP_MS));
  return run(scaled(MEASURE_MS));
}
