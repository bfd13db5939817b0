import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Comparison, percentile } from '../suite.js';

const STARTS = 5;
const COMMAND = fileURLToPath(new URL('../../packages/cli/bin/hookseal.js', import.meta.url));

async function startUpMs(...args: string[]): Promise<number> {
  const times = Array.from({ length: STARTS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, args, { stdio: 'pipe' });
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

export const startUp: Comparison = {
  title: "The command's start-up (less is better)",
  unit: 'ms',
  baseline: 'node with an empty script',
  contenders: {
    'hookseal --help': () => startUpMs(COMMAND, '--help'),
    'node with an empty script': () => startUpMs('--eval', '0'),
  },
};
