// Runs the tests on another major version of Node: `npm run test:node -- 24 [arguments for vitest]`.
// A native module is built for one version of Node, so they run in a copy of the checkout, which is kept for the next run.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { compilingSqlite, userEnvironment } from './install/project.js';
import { ROOT } from './workspace.js';

const [major = '', ...forVitest] = process.argv.slice(2);
if (!/^\d+$/.test(major)) {
  console.error('Name a major version of Node, as in: npm run test:node -- 24');
  process.exit(2);
}

const home = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hookseal', `node-${major}`);
const [runtime, copy] = [join(home, 'runtime'), join(home, 'checkout')];
const env = userEnvironment();

function step(cwd: string, program: string, args: string[]) {
  const { status, error } = spawnSync(program, args, { cwd, env, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the newest release of that version, and has every later step use it. */
function switchNode() {
  // The npm package `node` only installs this one, which has the binary and the headers that a native module needs.
  const name = process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-darwin' : process.platform;
  mkdirSync(runtime, { recursive: true });
  writeFileSync(join(runtime, 'package.json'), '{ "private": true }');
  step(runtime, 'npm', ['install', '--no-save', `node@npm:node-${name}-${process.arch}@${major}`]);
  const installed = join(runtime, 'node_modules/node');
  env.PATH = [join(installed, 'bin'), env.PATH].join(delimiter);
  Object.assign(env, compilingSqlite(installed));
}

/** Brings the copy up to date, with uncommitted changes, and with the history, which one test reads. */
function copyCheckout() {
  step(home, 'git', ['init', '--quiet', copy]);
  step(copy, 'git', ['fetch', '--quiet', '--update-shallow', ROOT, 'HEAD']);
  step(copy, 'git', ['checkout', '--quiet', '--force', '--detach', 'FETCH_HEAD']);
  step(copy, 'git', ['clean', '--quiet', '--force', '-d']);
  const list = (...args: string[]) => execFileSync('git', [...args, '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0');
  const changed = [
    ...list('diff', '--name-only', '--no-renames', 'HEAD'),
    ...list('ls-files', '--others', '--exclude-standard'),
  ];
  for (const file of changed.filter(Boolean)) {
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
    else rmSync(join(copy, file), { force: true });
  }
}

switchNode();
copyCheckout();
console.log(`Testing in ${copy}, on Node:`);
step(copy, 'node', ['--version']);
step(copy, 'npm', ['run', 'setup']);
step(copy, join(copy, 'node_modules/.bin/vitest'), ['run', ...forVitest]);
