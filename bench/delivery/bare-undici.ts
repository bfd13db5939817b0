import { Agent } from 'undici';
import { type BenchEvent, type Deliverer, inParallel } from './workload.js';

const CONCURRENCY = 64;

/** The ceiling: serialise and POST, with nothing stored, signed or checked. */
export const bareUndici: Deliverer = async (routes) => {
  const agent = new Agent();
  const urls = new Map(routes.map(({ type, url }) => [type, new URL(url)]));
  let sent = 0;

  const post = ({ type, data }: BenchEvent) =>
    new Promise<void>((resolve, reject) => {
      const { origin, pathname: path } = urls.get(type) as URL;
      const headers = { 'content-type': 'application/json', 'webhook-id': `msg_${sent++}` };
      const body = JSON.stringify({ type, timestamp: new Date().toISOString(), data });
      agent.dispatch(
        { origin, path, method: 'POST', headers, body },
        { onRequestStart() {}, onResponseEnd: () => resolve(), onResponseError: (_controller, error) => reject(error) },
      );
    });

  return { send: (events) => inParallel(events, CONCURRENCY, post), close: () => agent.close() };
};
