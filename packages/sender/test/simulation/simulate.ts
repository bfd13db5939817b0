import { sqliteStore } from '@hookseal/sender/sqlite';
import { startHost } from './host.js';
import { Receivers } from './receivers.js';
import { BATCH, RATE, TIMEOUT_MS } from './settings.js';
import { Timeline } from './timeline.js';

const ROUGH_MS = 40_000;
/** With everything mended, the rest must arrive within this. */
const CALM_MS = 90_000;
const LEASE_MS = TIMEOUT_MS + 5000;
const TENANTS = ['a', 'b', 'c'];

const MOODS = {
  prompt: ({ between }) => ({ status: 200, takesMs: between(1, 40) }),
  slow: ({ between }) => ({ status: 200, takesMs: between(100, 2800) }),
  flaky: ({ between, pick }) => ({ status: pick([200, 200, 200, 500, 400, 413, 502]), takesMs: between(1, 100) }),
  down: () => ({ status: 500, takesMs: 1 }),
  hanging: () => ({ takesMs: Number.POSITIVE_INFINITY }),
};

/**
 * Three processes deliver a stream of events while they crash, freeze and restart, the link to the store loses and
 * delays calls, the clock is stepped, and endpoints fail, pause and are disabled. Resolves to the promises broken.
 */
export async function simulate(seed) {
  const timeline = new Timeline(seed);
  const endpoints = TENANTS.flatMap((tenant, t) =>
    [0, 1, 2].map((n) => ({
      name: `${tenant}${n}`,
      tenant,
      url: `https://host${(t + n) % 2}.example.com/${tenant}${n}`,
      isLimited: n === 2,
      batch: n === t ? BATCH : null,
      mood: MOODS.prompt,
    })),
  );
  const receivers = new Receivers(timeline, endpoints);
  const world = {
    timeline,
    endpoints,
    receivers,
    store: sqliteStore({ path: ':memory:' }),
    listeners: new Map(),
    names: new Map(),
    hintsArrive: timeline.pick([0, 0.5, 1]),
    isRough: false,
    accepted: [],
    hosts: [],
    startedAt: 0,
    putForwardAt: -LEASE_MS,
  };
  // The SQLite store reads the first clock for itself, and the copy of the event catalog ages by the second.
  const [realNow, realElapsed] = [Date.now, performance.now];
  Date.now = timeline.wall;
  performance.now = () => timeline.time;
  try {
    await world.store.migrate();
    let isOver = false;
    play(world).then(
      () => (isOver = true),
      (error) => receivers.breaches.push(error.stack),
    );
    await timeline.run(ROUGH_MS + CALM_MS, () => isOver || receivers.breaches.length > 0);
    const missing = missingOf(world);
    if (!isOver && receivers.breaches.length === 0) receivers.breaches.push(`never delivered: ${missing.slice(0, 5)}`);
    const { breaches, requests, largestBatch } = receivers;
    return { breaches, accepted: world.accepted.length, requests, largestBatch };
  } finally {
    Date.now = realNow;
    performance.now = realElapsed;
    await world.store.close();
  }
}

function missingOf({ accepted, endpoints, receivers }) {
  return accepted
    .flatMap(({ tenant, name }) =>
      endpoints.filter((each) => each.tenant === tenant).map((each) => `${each.name} ${name}`),
    )
    .filter((name) => !receivers.succeeded.has(name));
}

async function play(world) {
  const { timeline, endpoints } = world;
  const api = startHost(world, 'api', { delivers: false });
  for (const endpoint of endpoints) {
    const { tenant, url, isLimited, batch } = endpoint;
    const created = await api.endpoints.create({ tenant, url, batch, rateLimit: isLimited ? RATE : null });
    endpoint.ref = { tenant, id: created.endpoint.id };
  }
  world.hosts = [0, 1, 2].map((n) => startHost(world, `p${n}`, { delivers: true }));
  world.api = api;
  world.isRough = true;
  timeline.after(ROUGH_MS, () => {
    world.isRough = false;
  });

  await Promise.all([
    ...TENANTS.flatMap((tenant) => [undefined, 'k', 'l'].map((key) => produce(world, tenant, key))),
    whileRough(world, [500, 6000], () => upsetProcess(world)),
    whileRough(
      world,
      [300, 2500],
      () => (timeline.pick(endpoints).mood = timeline.pick([MOODS.prompt, ...Object.values(MOODS)])),
    ),
    whileRough(world, [4000, 20_000], () => stepClock(world)),
    whileRough(world, [500, 4000], () => administer(world)),
  ]);
  for (const endpoint of endpoints) endpoint.mood = MOODS.prompt;
  await timeline.sleep(LEASE_MS);
  // Retries that were booked while the clock ran ahead keep their time.
  timeline.stepMs += 2 * 3_600_000;
  world.receivers.forgetArrivals();
  while (missingOf(world).length > 0) await timeline.sleep(200);
}

async function whileRough(world, [leastMs, mostMs], act) {
  for (;;) {
    await world.timeline.sleep(world.timeline.between(leastMs, mostMs));
    if (!world.isRough) return;
    await act();
  }
}

/** Calls until a process answers. One that crashes never does, and one that is frozen is waited for. */
async function persist({ timeline, hosts, api }, call) {
  for (;;) {
    const host = timeline.pick([api, api, ...hosts]);
    let outcome;
    call(host).then(
      () => (outcome = 'answered'),
      (error) => (outcome = error),
    );
    while (!outcome && !host.crashed) await timeline.sleep(20);
    if (outcome === 'answered') return;
    if (outcome && outcome.code !== 'store_unavailable') throw outcome;
  }
}

/** Each event of a line is sent only once the one before has been accepted. */
function produce(world, tenant, key) {
  let place = 0;
  return whileRough(world, [20, key ? 1200 : 2000], async () => {
    const events = Array.from({ length: world.timeline.pick(key ? [1, 1, 2] : [1, 1, 8]) }, () => {
      const name = `${key ?? 'free'}#${place}`;
      return { tenant, type: 'a', data: { name, key, place: place++ }, idempotencyKey: name, orderingKey: key };
    });
    await persist(world, (host) => host.sendMany(events));
    world.accepted.push(...events.map(({ data }) => ({ tenant, name: data.name })));
  });
}

function upsetProcess(world) {
  const { timeline, hosts } = world;
  const at = timeline.pick([0, 1, 2]);
  const host = hosts[at];
  const mayRestart = timeline.time > world.putForwardAt + LEASE_MS;
  const upset = timeline.pick([...(mayRestart ? ['crash', 'stop'] : []), 'freeze', 'freeze']);
  if (upset === 'freeze') {
    host.frozenUntil = Math.max(host.frozenUntil, timeline.time + timeline.pick([700, 3000, 11_000]));
    return;
  }
  if (upset === 'crash') host.crashed = true;
  else timeline.after(0, () => void host.dispatcher.stop(timeline.pick([0, 1000])), host);
  world.startedAt = timeline.time;
  hosts[at] = startHost(world, `${host.name}'`, { delivers: true });
}

/** A process that starts just as the clock is put forward has nothing else to judge a lease by, so that is left out. */
function stepClock(world) {
  const { timeline, receivers } = world;
  const stepMs = timeline.pick([0, 30_000, -30_000, 3_600_000, -3_600_000]);
  if (stepMs > timeline.stepMs) {
    if (world.hosts.some(({ dispatcher }) => !dispatcher.process) || timeline.time < world.startedAt + 3000) return;
    world.putForwardAt = timeline.time;
  }
  timeline.stepMs = stepMs;
  receivers.forgetArrivals();
}

async function administer(world) {
  const { timeline, endpoints, receivers } = world;
  const { ref, name } = timeline.pick(endpoints);
  const act = timeline.pick(['pause', 'disable', 'replay']);
  if (act !== 'replay') {
    await persist(world, (host) => host.endpoints[act](ref));
    await timeline.sleep(timeline.between(0, 2500));
    await persist(world, (host) => host.endpoints.resume({ ...ref, recover: true }));
    return;
  }
  await persist(world, async (host) => {
    const { items } = await host.deliveries.list({ tenant: ref.tenant, endpointId: ref.id, limit: 10 });
    // A replay in a line takes its old place, which the receivers would take for disorder.
    const delivery = items.find(({ eventId }) => world.names.get(eventId).startsWith('free'));
    if (!delivery) return;
    receivers.replayed.add(`${name} ${world.names.get(delivery.eventId)}`);
    await host.deliveries.replay({ tenant: ref.tenant, id: delivery.id });
  });
}
