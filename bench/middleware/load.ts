// The sending process. It posts one signed event to a loopback port for a fixed time, and prints the rate.
import { Webhook } from 'standardwebhooks';
import { Pool } from 'undici';
import { orderOfSize } from '../payload.js';

const CONNECTIONS = 32;
const WARM_UP_MS = 1500;
const MEASURE_MS = 1500;

const [port, secret] = process.argv.slice(2) as [string, string];
const body = Buffer.from(JSON.stringify(orderOfSize(1024)));
const now = new Date();
const headers = {
  'content-type': 'application/json',
  'webhook-id': 'msg_bench',
  'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
  'webhook-signature': new Webhook(secret).sign('msg_bench', now, body),
};
const pool = new Pool(`http://127.0.0.1:${Number(port)}`, { connections: CONNECTIONS, headersTimeout: 10_000 });

// dispatch() and not request(): the sender must cost less than the fastest server, or it is what gets measured.
function post(): Promise<void> {
  return new Promise((resolve, reject) => {
    pool.dispatch(
      { method: 'POST', path: '/hooks', headers, body },
      {
        onRequestStart() {},
        onResponseStart(_controller, status) {
          if (status !== 204) reject(new Error(`The route answered ${status}.`));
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
    for (; performance.now() - start < durationMs; requests++) await post();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return (requests * 1000) / (performance.now() - start);
}

await requestsPerSecond(WARM_UP_MS);
console.log(await requestsPerSecond(MEASURE_MS));
await pool.close();
