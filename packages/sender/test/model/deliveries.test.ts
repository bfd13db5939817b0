import fc from 'fast-check';
import { describe, test } from 'vitest';
import { join } from '../../src/store/ownership.js';
import { findEndpoint } from '../../src/store/records/endpoints.js';
import { openSender, clock as stoppedClock } from '../support/harness.js';
import { openStore } from '../support/open-store.js';
import { postgres, sqlite } from '../support/stores.js';
import { DAY_MS, Ledger } from './ledger.js';
import { stepsFor } from './steps.js';

const step = (name, ...parts) =>
  fc.tuple(...parts).map((values) => ({
    check: () => true,
    async run(_, steps) {
      await steps[name](...values);
      await steps.compare();
    },
    toString: () => `${name}${JSON.stringify(values)}`,
  }));

const few = (each) => fc.array(each, { minLength: 1, maxLength: 3 });
const ending = fc.constantFrom('success', 'retry', 'death', 'deferral');
const [endpoint, index] = [fc.nat(1), fc.nat(50)];
const flow = [
  step('send', few(fc.constantFrom(undefined, 'a', 'a', 'b'))),
  step('deliver', index, few(ending), fc.boolean()),
];
const commands = fc.commands(
  [
    ...[flow, flow, flow].flat(),
    step('settleStale'),
    step('advance', fc.constantFrom(5, 10, DAY_MS / 1000, DAY_MS / 500)),
    step('move', endpoint, fc.constantFrom('pause', 'resume', 'disable', 'delete')),
    step('move', endpoint, fc.constantFrom('resume', 'resume', 'disable')),
    step('replay', index),
    step('recover', endpoint),
    step('prune'),
  ],
  { maxCommands: 70, size: 'max' },
);

for (const [kind, numRuns] of [
  [sqlite, 25],
  [postgres, 12],
]) {
  describe.skipIf(kind.missing)(kind.name, () => {
    test('whatever happens, deliveries keep their order and their log, and none is lost or stuck', async () => {
      const database = await kind.create();
      const [store, clock] = [openStore(database.config), stoppedClock()];
      const { sender } = openSender(database, { store, now: clock.now, retentionDays: 1 });
      let serial = 0;
      const process = await join(store.dispatching, 60_000, false);

      async function run(sequence) {
        const tenant = `tenant-${++serial}`;
        const endpoints = [];
        while (endpoints.length < 2) {
          // The sender is never started, so nothing is dialled.
          const created = await sender.endpoints.create({ tenant, url: 'http://127.0.0.1/' });
          const { id, seq } = await store.database.read((sql) => findEndpoint(sql, created.endpoint));
          endpoints.push({ id, seq, status: 'active' });
        }
        const model = new Ledger(endpoints, clock);
        const real = stepsFor(model, { sender, queue: store.queue, process, tenant, clock });
        await fc.asyncModelRun(() => ({ model, real }), sequence);
        await real.drain();
      }
      await fc.assert(fc.asyncProperty(commands, run), { numRuns });
    }, 120_000);
  });
}
