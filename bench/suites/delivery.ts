import { bareUndici } from '../delivery/bare-undici.js';
import { engines } from '../delivery/databases.js';
import { bySend, bySendMany, hookseal } from '../delivery/hookseal.js';
import { COMMITS, LOOP_DELAY, measureDelivery, RATE } from '../delivery/workload.js';
import { hasPostgres, hasRedis, sharePostgres } from '../fixtures.js';
import type { Comparison } from '../suite.js';

export const comparisons: Comparison[] = [
  {
    title: 'Delivery of 1 KB events to 100 endpoints of 20 tenants',
    unit: RATE,
    baseline: ['BullMQ with undici', 'graphile-worker with undici'],
    targets: [
      { of: /^hookseal/, ratio: 2 },
      { of: /^hookseal/, figure: COMMITS, under: 1 },
      { of: /^hookseal/, figure: LOOP_DELAY, under: 50 },
    ],
    prepare: sharePostgres,
    contenders: {
      ...Object.fromEntries(
        engines.flatMap(([name, engine]) => [
          [`hookseal ${name}, sendMany`, () => measureDelivery(hookseal(engine, bySendMany))],
          [`hookseal ${name}, 64 × send()`, () => measureDelivery(hookseal(engine, bySend))],
        ]),
      ),
      // Imported late, so that no other contender's process holds them.
      ...(hasRedis && {
        'BullMQ with undici': async () => measureDelivery((await import('../delivery/bullmq.js')).bullmq),
      }),
      ...(hasPostgres && {
        'graphile-worker with undici': async () => measureDelivery((await import('../delivery/graphile.js')).graphile),
      }),
      'undici dispatch, no storage': () => measureDelivery(bareUndici),
    },
  },
];
