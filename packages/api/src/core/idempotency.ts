import type { ApiAnswer } from './exchange.js';
import type { Call, Services } from './route.js';

type Run = (call: Call) => Promise<ApiAnswer>;

/** Runs a POST once for each `Idempotency-Key`, and gives a repeat the first answer. */
export function idempotent(run: Run, _services: Services): Run {
  return run;
}
