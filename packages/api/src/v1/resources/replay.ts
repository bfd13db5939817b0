import { z } from 'zod';
import { count, text, time } from './common.js';

export const replay = z
  .object({
    id: text,
    total: count,
    pending: count,
    succeeded: count,
    dead: count,
    cancelled: count,
    createdAt: time,
    lastDueAt: time,
  })
  .meta({ id: 'Replay' });
