/**
 * Runs `work` until it has succeeded once. Callers share the run that is under way.
 *
 * @example
 * const ready = untilSuccess(() => migrate(db));
 */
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

/**
 * Rejects with `tooLate()` unless `work` settles within `limitMs`. The work itself goes on.
 *
 * @example
 * await withDeadline(redis.ping(), 1000);
 */
export function withDeadline<Result>(
  work: Promise<Result>,
  limitMs: number,
  tooLate = () => new Error(`There was no answer in ${limitMs / 1000} s.`),
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(tooLate()), limitMs);
    const stopTimer = () => clearTimeout(timer);
    Promise.resolve(work).then(resolve, reject).then(stopTimer);
  });
}
