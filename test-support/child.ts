import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a TypeScript file as a real process, against the packages' sources, until the current test ends.
 * The file reads `config` from `JSON.parse(process.argv[2])` and reports with `process.send()`.
 */
export function startChild(file, config = {}) {
  const child = fork(file, [JSON.stringify(config)], { cwd: root, execArgv: ['--import', 'tsx'] });
  const messages = [];
  child.on('message', (message) => messages.push(message));
  const exited = once(child, 'close');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    await exited;
  };
  onTestFinished(() => kill());
  return { child, messages, exited, kill };
}
