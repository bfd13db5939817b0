import { standard } from '@hookseal/protocol';
import { createDeliveriesApi } from '../../src/api/deliveries.js';
import { createEndpointsApi } from '../../src/api/endpoints.js';
import { createSendApi } from '../../src/api/send.js';
import { Link } from '../../src/context.js';
import { Dispatcher } from '../../src/dispatch/dispatcher.js';
import { Keyring } from '../../src/keys/keyring.js';
import { RateLimiter } from '../../src/limiter/rate-limiter.js';
import { storeLimiter } from '../../src/limiter/store-limiter.js';
import { ActivityLog } from '../../src/metrics/activity-log.js';
import { SenderError } from '../../src/model/errors.js';
import { tuning } from '../../src/model/options.js';
import { Signals } from '../../src/model/signals.js';
import { all } from '../../src/store/database.js';
import { OPTIONS } from './settings.js';

/** One process: the real API and dispatcher, on simulated time and at the far end of a bad link to the real store. */
export function startHost(world, name, { delivers }) {
  const { timeline, receivers } = world;
  const host = { name, crashed: false, frozenUntil: 0 };
  const store = linkTo(world, host, delivers);
  const signals = new Signals();
  signals.on(
    'error',
    (error) => ['store_unavailable', 'lease_lost'].includes(error.code) || receivers.breaches.push(error.stack),
  );
  const context = {
    store,
    settings: tuning.parse({ ...OPTIONS, now: timeline.wall }),
    keyring: new Keyring([Buffer.alloc(32, 1)]),
    egress: receivers.egressOf(host),
    limiter: new RateLimiter(storeLimiter(store.database), timeline.wall),
    schemes: new Map([['standard', standard]]),
    defaultScheme: 'standard',
    signals,
    activityLog: new ActivityLog(),
    link: new Link(store),
  };
  if (delivers) context.link.dispatcher = new Dispatcher(context, timeline.clockOf(host), false);
  return Object.assign(host, createSendApi(context), {
    deliveries: createDeliveriesApi(context),
    endpoints: createEndpointsApi(context),
    dispatcher: context.link.dispatcher,
  });
}

function linkTo(world, host, delivers) {
  const { timeline, store, listeners, receivers } = world;
  const { between, random } = timeline;
  const latency = () => (world.isRough && random() < 0.004 ? between(200, 2500) : between(0.2, 3));
  const failure = () => new SenderError('store_unavailable', 'The link broke.');

  /** A call may fail though it took effect. One that is a single round trip may even take effect after later ones. */
  function call(work, { mayArriveLate = false, answerAfter = () => {} } = {}) {
    const luck = world.isRough ? random() : 1;
    const [isLate, isLost] = [mayArriveLate && luck < 0.004, luck < 0.01];
    return new Promise((resolve, reject) => {
      if (isLate) timeline.after(between(1, 500), () => reject(failure()), host);
      timeline.after(isLate ? between(500, 6000) : latency(), async () => {
        const [outcome] = await Promise.allSettled([work()]);
        const answer = () =>
          isLost ? reject(failure()) : outcome.reason ? reject(outcome.reason) : resolve(outcome.value);
        const delayMs = (!isLost && outcome.value && (await answerAfter(outcome.value))) || 0;
        timeline.after(delayMs + latency(), answer, host);
      });
    });
  }

  /** Rows that have their numbers and show only later, as those of a long transaction do. Resolves to how much later. */
  async function commitLate({ numbers }) {
    if (delivers || !world.isRough || random() > 0.15 || !numbers.some(Boolean)) return 0;
    const write = (query) => store.database.write((sql) => all(query(sql)));
    const rows = await write((sql) => sql.deleteFrom('hookseal_queue').where('event', 'in', numbers).returningAll());
    const delayMs = between(20, 1500);
    timeline.after(delayMs, () => write((sql) => sql.insertInto('hookseal_queue').values(rows)));
    return delayMs;
  }

  function settle(process, given, followers, now) {
    const settlements = given.map((each) => ({ ...each, job: { ...each.job } }));
    return call(
      async () => {
        const settled = await store.queue.settle(process, settlements, followers, now);
        for (const [index, { next, job, eventId }] of settlements.entries()) {
          if (next.status !== 'succeeded' || settled?.unmatched.includes(index) !== false) continue;
          receivers.recorded.add(`${world.endpoints[job.endpoint - 1].name} ${world.names.get(eventId)}`);
        }
        return settled;
      },
      { mayArriveLate: true },
    );
  }

  function enqueue(commit) {
    for (const { id, body } of commit.events) world.names.set(id, JSON.parse(body).data.name);
    return call(() => store.publisher.enqueue(commit), { mayArriveLate: true, answerAfter: commitLate });
  }

  const remote =
    (work, options) =>
    (...values) =>
      call(() => work(...values), options);
  const { read, write, batch } = store.database;
  const database = { read: remote(read), write: remote(write), batch: remote(batch, { mayArriveLate: true }) };
  const { queue } = store;
  return {
    database,
    dispatching: database,
    chores: database,
    outbox: store.outbox,
    publisher: { run: remote(store.publisher.run), enqueue },
    queue: {
      read: remote((ranges) => queue.read(ranges)),
      messages: remote(queue.messages),
      scan: remote(queue.scan),
      settle,
    },
    wakeups: {
      announce(hints) {
        if (hints.length === 0 || random() > world.hintsArrive) return;
        for (const [listener, other] of listeners) timeline.after(between(1, 30), () => void listener(hints), other);
      },
      listen(listener) {
        listeners.set(listener, host);
        return async () => void listeners.delete(listener);
      },
    },
  };
}
