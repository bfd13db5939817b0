// What each page of the console reads, and how long the last of its answers takes.
import type { Engine } from '../delivery/databases.js';
import { STALL } from '../delivery/meter.js';
import { type Figures, percentile } from '../suite.js';
import { type Api, startApi } from './api.js';
import { EVENTS, eventId, TENANT } from './fill.js';

export const OWN = `/tenants/${TENANT}`;
export const SLOWEST = 'ms, the slowest page';
const LISTED = 'partial=true&preview=true';

/** By page, the reads that it makes at once. */
export async function pagesOf({ ask }: Api): Promise<Record<string, string[]>> {
  const [backlogged, , healthy] = (await ask(`${OWN}/endpoints`)).items.map(({ id }) => id).sort();
  const middle = Math.ceil(EVENTS / 2);
  const event = eventId(middle);
  const delivery = (await ask(`${OWN}/deliveries?eventId=${event}&status=pending`)).items[0]?.id;
  const { createdAt } = await ask<{ createdAt: string }>(`${OWN}/events/${event}`);
  const { nextCursor } = await ask(`${OWN}/deliveries?until=${createdAt}`);
  const overview = (base: string, span: string) => [`${base}/overview`, `${base}/stats`, `${base}/activity?${span}`];
  const deliveries = (query: string, list = 'deliveries') => [
    `${OWN}/${list}?${LISTED}&${query}`,
    `${OWN}/endpoints?limit=50`,
    '/event-types',
  ];
  return {
    overview: overview(OWN, 'spanSeconds=3600&stepSeconds=60'),
    'overview of all, for a week': overview('', 'spanSeconds=604800&stepSeconds=3600'),
    tenants: ['/tenants'],
    endpoints: [`${OWN}/endpoints`],
    'an endpoint': [
      `${OWN}/endpoints/${backlogged}`,
      `${OWN}/deliveries?endpointId=${backlogged}&limit=5&preview=true`,
    ],
    events: [`${OWN}/events?${LISTED}`],
    'events of an absent type': [`${OWN}/events?${LISTED}&type=never.*`],
    'an event': [`${OWN}/events/${event}`, `${OWN}/deliveries?eventId=${event}`],
    deliveries: deliveries(''),
    'deliveries, a late page': deliveries(`cursor=${nextCursor}`),
    'pending deliveries': deliveries('status=pending'),
    'deliveries of an absent type': deliveries('eventType=never.*'),
    'pending for an endpoint with none': deliveries(`status=pending&endpointId=${healthy}`),
    'successes behind a backlog': deliveries(`status=succeeded&endpointId=${backlogged}`),
    'dead letters': deliveries('', 'dead-letters'),
    'dead letters of an endpoint with none': deliveries(`endpointId=${healthy}`, 'dead-letters'),
    'a delivery': [
      `${OWN}/deliveries/${delivery}`,
      `${OWN}/deliveries/${delivery}/attempts?limit=200`,
      `${OWN}/events/${event}`,
    ],
    'search by id': [`${OWN}/search?text=${delivery}`],
    'search of all by key': [`/search?text=key-${middle}`],
    'search in payloads': [`${OWN}/search?text=absent`, `${OWN}/search/payloads?text=absent`],
    audit: [`${OWN}/audit`],
    'audit of an absent actor': [`${OWN}/audit?actor=nobody`],
    replays: [`${OWN}/replays`],
    "a replay's count": [`${OWN}/replay-preview`],
  };
}

export async function timePage({ ask }: Api, reads: string[]): Promise<number> {
  const start = performance.now();
  await Promise.all(reads.map((path) => ask(path)));
  return performance.now() - start;
}

/** One person opens each page in turn. */
export async function measurePages(engine: Engine, linkMs?: number): Promise<Figures> {
  const api = await startApi(engine, linkMs);
  const pages = await pagesOf(api);
  const figures: Figures = {};
  await api.call('startMeter');
  for (const [name, reads] of Object.entries(pages)) {
    const times: number[] = [];
    while (times.length < (linkMs ? 1 : 3)) times.push(await timePage(api, reads));
    figures[`ms, ${name}`] = percentile(times, 0.5);
  }
  const { stallMs } = await api.call('stopMeter');
  await api.close();
  return { [SLOWEST]: Math.max(...Object.values(figures)), ...figures, [STALL]: stallMs };
}
