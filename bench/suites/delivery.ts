import { findProgram } from '../../test-support/servers/process.js';
import { bareUndici } from '../delivery/bare-undici.js';
import { bullmq } from '../delivery/bullmq.js';
import { bySend, bySendMany, hookseal, onPostgres, onSqlite } from '../delivery/hookseal.js';
import { deliveriesPerSecond } from '../delivery/workload.js';
import type { Comparison } from '../suite.js';

export const comparisons: Comparison[] = [
  {
    title: 'Delivery of 1 KB events to 100 endpoints of 20 tenants',
    unit: 'deliveries/s',
    baseline: 'undici dispatch, no storage',
    contenders: {
      'hookseal SQLite, sendMany': () => deliveriesPerSecond(hookseal(onSqlite, bySendMany)),
      'hookseal SQLite, 64 × send()': () => deliveriesPerSecond(hookseal(onSqlite, bySend)),
      ...(findProgram('postgres') && {
        'hookseal PostgreSQL, sendMany': () => deliveriesPerSecond(hookseal(onPostgres, bySendMany)),
        'hookseal PostgreSQL, 64 × send()': () => deliveriesPerSecond(hookseal(onPostgres, bySend)),
      }),
      ...(findProgram('redis-server') && { 'BullMQ with undici': () => deliveriesPerSecond(bullmq) }),
      'undici dispatch, no storage': () => deliveriesPerSecond(bareUndici),
    },
  },
];
