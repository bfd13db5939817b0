import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { announceSkip } from '../skipping.js';

/** Debian keeps these programs off a user's PATH. */
function otherFolders(): string[] {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => Number(b) - Number(a)) : [];
  return [...versions.map((version) => join(root, version, 'bin')), '/usr/sbin'];
}

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders()];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function requireProgram(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed. .ci/run lists the packages to install.`);
  return path;
}

/** Whether the tests that need a program can run. Where it is absent they skip loudly, and under CI they fail. */
export function isInstalled(name: string): boolean {
  if (process.env.CI) return Boolean(requireProgram(name));
  if (findProgram(name)) return true;
  announceSkip(`the tests that need ${name}`, 'it is not installed.');
  return false;
}

export interface ServerProcess {
  /** Starts it again after `stop()`, on the same port and data. */
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** For SIGSTOP and SIGCONT. */
  signal(signal: NodeJS.Signals): void;
}

interface Launch extends SpawnOptions {
  /** What the server prints once it takes connections. */
  ready: RegExp;
  stopSignal: NodeJS.Signals;
}

/** Starts a server as a child, which does not outlive this process. */
export async function startProcess(program: string, args: string[], launch: Launch): Promise<ServerProcess> {
  let running: { child: ReturnType<typeof spawn>; exited: Promise<unknown> } | undefined;
  const server: ServerProcess = {
    async start() {
      const child = spawn(requireProgram(program), args, { ...launch, stdio: ['ignore', 'pipe', 'pipe'] });
      const end = () => child.kill(launch.stopSignal);
      process.once('exit', end);
      const exited = once(child, 'exit').finally(() => process.off('exit', end));
      running = { child, exited };
      let output = '';
      await new Promise<void>((resolve, reject) => {
        const read = (chunk: Buffer) => {
          output = (output + chunk).slice(-4000);
          if (launch.ready.test(output)) resolve();
        };
        child.stdout.on('data', read);
        child.stderr.on('data', read);
        exited.then(() => reject(new Error(`${program} exited before it was ready:\n${output}`)), reject);
      });
    },
    async stop(signal = launch.stopSignal) {
      running?.child.kill(signal);
      await running?.exited;
    },
    signal: (signal) => void running?.child.kill(signal),
  };
  await server.start();
  return server;
}
