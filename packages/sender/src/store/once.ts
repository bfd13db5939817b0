/** Runs `work` until it has succeeded once. Callers share the run that is under way. */
export function untilSuccess<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let run: Promise<Result> | undefined;
  return () => {
    run ??= work().catch((error) => {
      run = undefined;
      throw error;
    });
    return run;
  };
}
