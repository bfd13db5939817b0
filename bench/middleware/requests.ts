import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const LOAD_FILE = fileURLToPath(new URL('./load.ts', import.meta.url));
const LOAD_TIMEOUT_MS = 60_000;

/** The request to repeat, and the status that it must get. */
export interface Load {
  port: number;
  path: string;
  headers: Record<string, string>;
  /** Gets a new UUID in each request. */
  uniqueHeader?: string;
  body: string;
  status: number;
  warmUpMs: number;
}

/** Loads a loopback port from another process. */
export async function requestsPerSecond(load: Load): Promise<number> {
  const running = promisify(execFile)(process.execPath, [...process.execArgv, LOAD_FILE], { timeout: LOAD_TIMEOUT_MS });
  // A large body would not fit in an argument.
  running.child.stdin?.end(JSON.stringify(load));
  return Number((await running).stdout);
}

export async function serveAndLoad(listener: RequestListener, load: Omit<Load, 'port'>): Promise<number> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return requestsPerSecond({ ...load, port: (server.address() as AddressInfo).port }).finally(() => server.close());
}
