import { Agent } from 'undici';
import type { BenchEvent, Route } from './workload.js';

/** The least that a delivery takes: serialise and POST on undici's `dispatch`, with nothing signed, checked or logged. */
export function createPoster(routes: Route[]) {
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

  return { post, close: () => agent.close() };
}
