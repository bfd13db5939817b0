import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { routes } from '../middleware/routes.js';
import type { Comparison } from '../suite.js';

const LOAD_FILE = fileURLToPath(new URL('../middleware/load.ts', import.meta.url));
const LOAD_TIMEOUT_MS = 60_000;

const secret = `whsec_${randomBytes(32).toString('base64')}`;

async function requestsPerSecond(listener: RequestListener): Promise<number> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    const args = [...process.execArgv, LOAD_FILE, String((server.address() as AddressInfo).port), secret];
    return Number((await promisify(execFile)(process.execPath, args, { timeout: LOAD_TIMEOUT_MS })).stdout);
  } finally {
    server.close();
  }
}

export const comparisons: Comparison[] = Object.entries(routes).map(([framework, { plain, verified }]) => ({
  title: `${framework} route, 1 KB`,
  unit: 'requests/s',
  baseline: 'JSON parsing alone',
  contenders: {
    'verifyWebhook()': async () => requestsPerSecond(await verified(secret)),
    'JSON parsing alone': async () => requestsPerSecond(await plain()),
  },
}));
