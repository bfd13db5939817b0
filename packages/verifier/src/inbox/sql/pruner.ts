const PRUNE_EVERY_MS = 60_000;

/** Runs `batch` again for as long as it resolves to true, which means that it was full and more may be left. */
export type Repeat = (batch: () => Promise<boolean>) => Promise<void>;

/** Gives a function that starts `prune` if it is due, and does not wait. An idle inbox keeps no timer. */
export function pruneWhenDue(
  prune: (repeat: Repeat) => Promise<void>,
  isNotPermitted: (error: unknown) => boolean,
): () => void {
  let nextMs = 0;

  const repeat: Repeat = async (batch) => {
    // The next time is set before each batch, because on workerd a batch that outlives its request never settles.
    do nextMs = performance.now() + PRUNE_EVERY_MS;
    while (await batch());
  };

  function warn(error: unknown): void {
    // Any other failure is either temporary, or also shows in the requests' outcomes.
    if (!isNotPermitted(error)) return;
    console.warn(
      "hookseal: The inbox cannot prune expired events. Grant its database user DELETE on the inbox's tables.",
    );
  }

  return () => {
    if (performance.now() >= nextMs) prune(repeat).catch(warn);
  };
}
