// The sending process. It posts one request to a loopback port for a fixed time, and prints the rate.
import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { Pool } from 'undici';
import { scaled } from '../suite.js';
import type { Load } from './requests.js';

const CONNECTIONS = 32;
const MEASURE_MS = 800;

const {
  port,
  path,
  headers,
  uniqueHeader,
  body: text,
  status: expected,
  warmUpMs,
} = (await json(process.stdin)) as Load;
const body = Buffer.from(text);
const pool = new Pool(`http://127.0.0.1:${Number(port)}`, { connections: CONNECTIONS, headersTimeout: 10_000 });

// dispatch() and not request(): the sender must cost less than the fastest server, or it is what gets measured.
function post(): Promise<void> {
  return new Promise((resolve, reject) => {
    pool.dispatch(
      { method: 'POST', path, headers: uniqueHeader ? { ...headers, [uniqueHeader]: randomUUID() } : headers, body },
      {
        onRequestStart() {},
        onResponseStart(_controller, status) {
          if (status !== expected) reject(new Error(`The route answered ${status}.`));
        },
        onResponseEnd: () => resolve(),
        onResponseError: (_controller, error) => reject(error),
      },
    );
  });
}

async function requestsPerSecond(durationMs: number): Promise<number> {
  const start = performance.now();
  let requests = 0;
  const connection = async () => {
    do {
      await post();
      requests++;
    } while (performance.now() - start < durationMs);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return (requests * 1000) / (performance.now() - start);
}

await requestsPerSecond(scaled(warmUpMs));
console.log(await requestsPerSecond(scaled(MEASURE_MS)));
await pool.close();
