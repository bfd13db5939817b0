import { type ExecFileOptions, execFile } from 'node:child_process';

const TIMEOUT_MS = 15 * 60_000;

/** Resolves to a program's output. A failure quotes both streams, since checkers report on standard output. */
export function run(program: string, args: string[], options: ExecFileOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { timeout: TIMEOUT_MS, ...options, encoding: 'utf8' }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
