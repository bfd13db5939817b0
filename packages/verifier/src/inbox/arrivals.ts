// Lets a receiver wake the workers of its own process. Those elsewhere find the event at their next poll.
const listeners = new WeakMap<object, Set<() => void>>();

export function announceArrival(inbox: object): void {
  for (const listener of listeners.get(inbox) ?? []) listener();
}

export function onArrival(inbox: object, listener: () => void): () => void {
  const own = listeners.get(inbox) ?? new Set();
  listeners.set(inbox, own.add(listener));
  return () => own.delete(listener);
}
