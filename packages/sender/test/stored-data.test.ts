import { join } from 'node:path';
import { createVerifier } from '@hookseal/verifier';
import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../../test-support/servers/process.js';
import { copySender, loadPostgres, manifest, now } from '../../../test-support/stored-data/v1.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { openSender, startSink, tenant } from './support/harness.js';

const stores = {
  sqlite: async (sinkUrl) => ({ path: copySender(join(tempDir(), 'webhooks.db'), sinkUrl) }),
  postgres: async (sinkUrl) => ({ connectionString: await loadPostgres(sinkUrl) }),
};

const verify = (secret, request) => createVerifier({ secret, now }).verify(request);

for (const [kind, load] of Object.entries(stores)) {
  describe.skipIf(kind === 'postgres' && !isInstalled('postgres'))(`format 1 on ${kind}`, () => {
    const { endpoints, secrets, events } = manifest[kind];
    const nameOf = (id) => Object.keys(events).find((name) => events[name] === id);

    async function open() {
      const sink = await startSink();
      const config = { [kind]: await load(sink.url) };
      const { sender, errors } = openSender({ config }, { masterKeys: manifest.masterKeys, now });
      const deliveries = async () => {
        const { items } = await sender.deliveries.list({ tenant });
        return Object.fromEntries(items.map((delivery) => [nameOf(delivery.eventId), delivery]));
      };
      const succeeded = (...names) =>
        expect.poll(deliveries).toMatchObject(Object.fromEntries(names.map((name) => [name, { status: 'succeeded' }])));
      const requestsTo = (name) => sink.requests.filter(({ path }) => path === `/${name}`);
      return { sender, errors, sink, deliveries, succeeded, requestsTo };
    }

    test('endpoints, keys, deliveries and idempotency keys read as they were written', async () => {
      const { sender, deliveries } = await open();
      for (const [status, id] of Object.entries(endpoints)) {
        expect(await sender.endpoints.get({ tenant, id })).toMatchObject({ status });
      }
      expect(await sender.endpoints.get({ tenant, id: endpoints.active })).toMatchObject({
        events: ['order.*'],
        retry: { delaysSeconds: [600, 600], clientErrorsAreFinal: true },
        rateLimit: { limit: 100, windowSeconds: 60 },
        maxConcurrency: 1,
      });
      const keys = await sender.keys.list({ tenant, endpointId: endpoints.active });
      expect(keys.map(({ state }) => state).sort()).toEqual(['active', 'pending', 'retiring']);
      expect(await deliveries()).toMatchObject({
        succeeded: { status: 'succeeded', attemptCount: 1 },
        dead: { status: 'dead', reason: 'rejected' },
        retrying: { status: 'pending', attemptCount: 1 },
        withdrawn: { status: 'dead', reason: 'endpoint_disabled' },
        cancelled: { status: 'cancelled', reason: 'endpoint_deleted' },
      });

      const first = {
        tenant,
        type: 'order.paid',
        data: { name: 'succeeded', note: 'café ✓' },
        idempotencyKey: 'order-1',
      };
      expect(await sender.send(first)).toMatchObject({ id: events.succeeded, duplicate: true });
      await expect(sender.send({ ...first, data: {} })).rejects.toMatchObject({ code: 'idempotency_conflict' });
    });

    test('unfinished deliveries go out once and in order, with the sealed keys and headers', async () => {
      const { sender, errors, sink, deliveries, succeeded } = await open();
      await sender.start();
      await succeeded('retrying', 'parked', 'inFlight', 'pending');
      await sender.stop();

      const sent = sink.requests.map(({ id }) => nameOf(id));
      expect(sent.toSorted()).toEqual(['inFlight', 'parked', 'pending', 'retrying']);
      expect(sent.indexOf('retrying')).toBeLessThan(sent.indexOf('parked'));
      for (const request of sink.requests) {
        expect(request).toMatchObject({ path: '/active', headers: { 'x-shop-token': 'sealed header' } });
        for (const secret of [secrets.active, secrets.retiring]) {
          expect((await verify(secret, request)).payload.data).toEqual({ name: nameOf(request.id), note: 'café ✓' });
        }
        await expect(verify(secrets.prepared, request)).rejects.toMatchObject({ code: 'signature_mismatch' });
      }
      const { items: attempts } = await sender.deliveries.attempts({ tenant, id: (await deliveries()).retrying.id });
      expect(attempts.map(({ status }) => status).sort()).toEqual([200, 500]);
      expect(errors).toEqual([]);
    });

    test('held, dead and missed events can be recovered, and new ones follow them', async () => {
      const { sender, errors, deliveries, succeeded, requestsTo } = await open();
      await sender.endpoints.resume({ tenant, id: endpoints.paused });
      await sender.endpoints.resume({ tenant, id: endpoints.disabled });
      await sender.deliveries.recover({ tenant, endpointId: endpoints.disabled });
      await sender.deliveries.replay({ tenant, id: (await deliveries()).dead.id });
      const { id: newId } = await sender.send({ tenant, type: 'refund.issued', data: {} });
      await sender.start();
      await succeeded('held', 'withdrawn', 'missed', 'dead');
      await expect.poll(() => requestsTo('disabled')).toHaveLength(3);

      const refunds = await Promise.all(requestsTo('disabled').map((request) => verify(secrets.disabled, request)));
      expect(refunds.map(({ id }) => id).sort()).toEqual([events.withdrawn, events.missed, newId].sort());
      const [held] = requestsTo('paused');
      expect([...(await verify(secrets.paused, held)).body]).toEqual([0, 255, 13, 10]);
      expect(held.headers['content-type']).toBe('application/pdf');
      expect(requestsTo('deleted')).toEqual([]);
      expect(errors).toEqual([]);
    });
  });
}
