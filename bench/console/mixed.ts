// Support at work on one tenant, whose receivers fail, beside a quiet tenant that sends and is delivered to.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '../delivery/databases.js';
import { STALL } from '../delivery/meter.js';
import { type Sink, startSink } from '../delivery/sink.js';
import { clockMs, type Figures, percentile } from '../suite.js';
import { type Api, startApi } from './api.js';
import { EVENTS, eventId } from './fill.js';
import { OWN, pagesOf, timePage } from './pages.js';

export const ARRIVAL = "ms, p95 to the quiet tenant's receiver";
const PEOPLE = 4;
const READING_MS = 300;
const SEND_EVERY_MS = 50;
const CALM_MS = 1500;
/** The load lasts until the bulk actions end, within these bounds. */
const LOAD_MS = { least: 4000, most: 20_000 };

/** Resolves to the time that each event took from the start of its request to its arrival. */
async function sendQuietly({ ask }: Api, sink: Sink, goesOn: () => boolean): Promise<number[]> {
  const sends: Promise<[id: string, atMs: number]>[] = [];
  for (; goesOn(); await sleep(SEND_EVERY_MS)) {
    const atMs = clockMs();
    sends.push(ask<{ id: string }>('/tenants/quiet/events', { type: 'note', data: {} }).then(({ id }) => [id, atMs]));
  }
  const sent = new Map(await Promise.all(sends));
  await sink.receive(sent.size, async () => {});
  return (await sink.call('arrivals')).flatMap(({ id, atMs }) => (sent.has(id) ? atMs - (sent.get(id) as number) : []));
}

/** Replays two fifths of the dead letters, and discards as many. */
async function actInBulk({ ask }: Api): Promise<Figures> {
  const sentAt = async (share: number) =>
    (await ask<{ createdAt: string }>(`${OWN}/events/${eventId(Math.ceil(EVENTS * share))}`)).createdAt;
  const [since, until] = [await sentAt(0.4), await sentAt(0.8)];
  const start = clockMs();
  const rate = (count: number) => (count * 1000) / (clockMs() - start);
  const [replayed, discarded] = await Promise.all([
    ask<{ total: number }>(`${OWN}/replays`, { until: since, perSecond: 200 }).then(({ total }) => rate(total)),
    ask<{ discarded: number }>(`${OWN}/dead-letters/discard`, { since, until }).then(({ discarded }) =>
      rate(discarded),
    ),
  ]);
  return { 'replays queued/s': replayed, 'discards/s': discarded };
}

/** Over a slow link, bulk actions of this size outlast the run, so there are none. */
export async function measureMixed(engine: Engine, linkMs?: number): Promise<Figures> {
  const [api, quiet, failing] = await Promise.all([startApi(engine, linkMs), startSink(), startSink({ hosts: 2 })]);
  await failing.call('beginTrouble', 'fail', '/');
  await api.ask('/tenants/quiet/endpoints', { url: quiet.origins[0] });
  const { items } = await api.ask(`${OWN}/endpoints`);
  await Promise.all(
    items.map(({ id }) => api.ask(`${OWN}/endpoints/${id}`, { url: `${failing.origins[1]}/${id}` }, 'PATCH')),
  );
  const pages = Object.values(await pagesOf(api));
  await api.call('start');
  const calmUntil = clockMs() + CALM_MS;
  const calm = await sendQuietly(api, quiet, () => clockMs() < calmUntil);

  await api.call('startMeter');
  const start = clockMs();
  let isActing = !linkMs;
  const goesOn = () => clockMs() - start < (isActing ? LOAD_MS.most : LOAD_MS.least);
  const times: number[] = [];
  async function browse(_: unknown, person: number) {
    for (let at = (person * pages.length) / PEOPLE; goesOn(); await sleep(READING_MS)) {
      times.push(await timePage(api, pages[Math.floor(at++) % pages.length] as string[]));
    }
  }
  const [arrivals, rates] = await Promise.all([
    sendQuietly(api, quiet, goesOn),
    isActing && actInBulk(api).finally(() => (isActing = false)),
    ...Array.from({ length: PEOPLE }, browse),
  ]);
  const { stallMs } = await api.call('stopMeter');
  const { refused } = await failing.call('counts');
  await api.close();
  return {
    [ARRIVAL]: percentile(arrivals, 0.95),
    'ms, the same at the median': percentile(arrivals, 0.5),
    'ms, that median with no load': percentile(calm, 0.5),
    'ms, the median page': percentile(times, 0.5),
    'ms, the slowest page': Math.max(...times),
    ...rates,
    'failed attempts': refused,
    [STALL]: stallMs,
  };
}
