import { useSyncExternalStore } from 'react';

/** What a page says when there is no answer, and how long it waits for one. */
export const connection = {
  unreachable: 'The server cannot be reached. Check your connection.',
  readLimitMs: 10_000,
  changeLimitMs: 30_000,
};

const listeners = new Set<() => void>();
let isLost = false;
let [begun, newestEnded] = [0, 0];

/**
 * Call this when a request begins, and call the function that it returns when the request ends. The newest request that
 * has ended decides whether the connection is lost, so an older request's timeout cannot overrule a newer answer.
 */
export function watchRequest() {
  const number = ++begun;
  return (answered: boolean) => {
    if (number < newestEnded) return;
    newestEnded = number;
    isLost = !answered;
    for (const listener of listeners) listener();
  };
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useIsDisconnected = () => useSyncExternalStore(subscribe, () => isLost);
