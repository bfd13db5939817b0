import { expect } from 'vitest';
import { allot } from '../../src/policy/allot.js';
import { everything } from '../support/harness.js';

const CAPS = { endpoint: 16, tenant: 128, host: 256, process: 512 };
const HOUR_MS = 3_600_000;
const STATUS_AFTER = { pause: 'paused', resume: 'active', disable: 'disabled', delete: 'deleted' };
const ENDINGS = {
  success: () => [{ status: 'succeeded' }, 200],
  retry: (now) => [{ status: 'pending', dueAt: now + 10_000 }, 503],
  death: () => [{ status: 'dead', reason: 'rejected' }, 400],
  deferral: (now) => [{ status: 'pending', dueAt: now + 5000, reason: 'rate_limited' }],
  expiry: (now) => [{ status: 'pending', dueAt: now, reason: 'lease_expired' }],
};

const pick = (list, index) => list[index % list.length];
const isOpen = ({ status }) => status === 'active' || status === 'paused';

/** Each step does one thing to both the sender and the ledger. The test plays the dispatcher's part. */
export function stepsFor(ledger, { sender, queue, tenant, clock, nextToken }) {
  function settlement(lease, ending) {
    const [next, status] = ENDINGS[ending](clock.now());
    return { lease, next, attempt: status && { status, durationMs: 1, startedAt: clock.now() } };
  }

  async function settleAll(deliveries, endingAt) {
    if (deliveries.length === 0) return;
    const batch = deliveries.map(({ lease }, index) => settlement(lease, endingAt(index)));
    expect(await queue.settle(batch, clock.now())).toHaveLength(batch.length);
    for (const [index, { next, attempt }] of batch.entries()) ledger.settle(deliveries[index], next, attempt?.status);
  }

  /** Whether anything was granted. Leases run on the store's own clock, so one that is to lapse starts out lapsed. */
  async function claimOnce(lapses) {
    const now = clock.now();
    const { grants, jobs } = await queue.claim({
      endpoints: ledger.endpoints.map(({ seq }) => seq),
      maxConcurrency: CAPS.endpoint,
      allot: (lanes, loads) => allot({ lanes, loads, own: [], caps: CAPS, now }),
      token: nextToken(),
      leaseMs: lapses ? -HOUR_MS : HOUR_MS,
      now,
    });
    for (const job of jobs) {
      const delivery = ledger.deliveries.find(
        ({ event, endpoint }) => event.id === job.message.id && endpoint.seq === job.endpoint,
      );
      expect(ledger.obstacle(delivery)).toBeUndefined();
      expect([job.attempts, job.tries]).toEqual([delivery.log.length, delivery.tries]);
      Object.assign(delivery, { lease: job, lapses });
    }
    return grants.some(({ count }) => count > 0);
  }

  const steps = {
    async send(keys) {
      for (const orderingKey of keys) {
        ledger.send((await sender.send({ tenant, type: 'a', data: {}, orderingKey })).id, orderingKey);
      }
    },
    async claim(lapses) {
      for (let rounds = 0; await claimOnce(lapses); rounds++) expect(rounds).toBeLessThan(200);
      const leftBehind = ledger.deliveries.filter((each) => !ledger.obstacle(each));
      expect(leftBehind.map(({ event }) => event)).toEqual([]);
      // An old holder can do most harm just after its delivery was claimed again.
      await steps.settleStale('success');
    },
    settle(from, endings) {
      const leased = ledger.leased();
      return settleAll(leased.slice(from % leased.length).slice(0, endings.length), (index) => endings[index]);
    },
    async settleStale(ending) {
      // The latest of each delivery, since a batch names a delivery once.
      const leases = new Map(ledger.stale.map((lease) => [`${lease.event} ${lease.endpoint}`, lease]));
      const batch = [...leases.values()].map((lease) => settlement(lease, ending));
      if (batch.length > 0) expect(await queue.settle(batch, clock.now())).toEqual([]);
    },
    async expire() {
      const name = ({ event, endpoint, token }) => `${event} ${endpoint} ${token}`;
      const own = (await queue.expired(1000)).filter((each) =>
        ledger.endpoints.some(({ seq }) => seq === each.endpoint),
      );
      const lapsed = ledger.leased().filter(({ lapses }) => lapses);
      expect(own.map(name).sort()).toEqual(lapsed.map(({ lease }) => name(lease)).sort());
      for (const each of lapsed) each.lease = own.find((lease) => name(lease) === name(each.lease));
      await settleAll(lapsed, () => 'expiry');
    },
    advance: (seconds) => clock.advance(seconds),
    async move(index, call) {
      const endpoint = ledger.endpoints[index];
      const moving = sender.endpoints[call]({ tenant, id: endpoint.id });
      if (endpoint.status === 'deleted' && call !== 'delete') return expect(moving).rejects.toThrow(/deleted/);
      await moving;
      ledger.move(endpoint, STATUS_AFTER[call]);
    },
    async replay(index) {
      const delivery = pick(ledger.deliveries, index);
      if (!delivery) return;
      const replaying = sender.deliveries.replay({ tenant, id: delivery.id });
      if (!isOpen(delivery.endpoint)) return expect(replaying).rejects.toThrow(delivery.endpoint.status);
      await replaying;
      ledger.replay(delivery);
    },
    async recover(index) {
      const endpoint = ledger.endpoints[index];
      const recovering = sender.deliveries.recover({ tenant, endpointId: endpoint.id, perSecond: 10_000 });
      if (!isOpen(endpoint)) return expect(recovering).rejects.toThrow(endpoint.status);
      expect((await recovering).total).toBe(ledger.recover(endpoint));
      // Past the spacing of the range, which the ledger leaves out.
      clock.advance(1);
    },
    async prune() {
      await sender.prune();
      ledger.prune();
    },

    async compare() {
      const listed = await everything(sender.deliveries.list, { tenant });
      const actual = listed.map((d) => [d.eventId, d.endpointId, d.status, d.reason, d.attemptCount].join());
      const expected = ledger.deliveries.map((d) =>
        [d.event.id, d.endpoint.id, d.status, d.reason, d.log.length].join(),
      );
      expect(actual.toSorted()).toEqual(expected.toSorted());
      for (const [index, line] of expected.entries()) ledger.deliveries[index].id = listed[actual.indexOf(line)].id;
    },

    /** With every receiver healthy, everything ends, and the log holds each attempt that was made. */
    async drain() {
      await settleAll(ledger.leased(), () => 'success');
      for (const [index, { status }] of ledger.endpoints.entries()) {
        await steps.move(index, status === 'deleted' ? 'delete' : 'resume');
        await steps.recover(index);
      }
      clock.advance(60);
      for (await steps.claim(false); ledger.leased().length > 0; await steps.claim(false)) {
        await settleAll(ledger.leased(), () => 'success');
      }
      await steps.compare();
      for (const { id, status, log } of ledger.deliveries) {
        expect(status).not.toBe('pending');
        const attempts = await everything(sender.deliveries.attempts, { tenant, id });
        expect(attempts.map((each) => [each.number, each.status])).toEqual(log.map((each, n) => [n + 1, each]));
      }
    },
  };
  return steps;
}
