/** Says which tests will not run, and why. It writes to stderr itself, because some reporters hide what `console` prints. */
export function announceSkip(what: string, why: string): void {
  process.stderr.write(`SKIPPING ${what}: ${why}\n`);
}
