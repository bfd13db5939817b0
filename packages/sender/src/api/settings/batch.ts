import { MAX_BATCH_EVENTS } from '@hookseal/protocol';
import { z } from 'zod';
import { SenderError } from '../../model/errors.js';
import { BATCH_DEFAULTS } from '../../model/rules.js';
import { json, setting } from './setting.js';

const KIB = 1024;

const batching = z.strictObject({
  maxEvents: z.int().min(1).max(MAX_BATCH_EVENTS).default(BATCH_DEFAULTS.maxEvents),
  // The maximum fits the default limit of Hookseal's receiver.
  maxBytes: z
    .int()
    .min(KIB)
    .max(4096 * KIB)
    .default(BATCH_DEFAULTS.maxBytes),
  maxWaitSeconds: z.number().min(0).max(60).default(BATCH_DEFAULTS.maxWaitSeconds),
});

const refuse = (why: string) => new SenderError('invalid_input', `batch: ${why}`);

export const batchSetting = setting({
  fields: {
    batch: batching.nullish(),
  },
  columns({ batch }, { next, scheme }) {
    if (batch === undefined ? next.batch : batch) {
      if (next.transform) throw refuse('an endpoint cannot have both batch and transform. Set one of them to null.');
      if (next.is_pull) throw refuse('an endpoint cannot have both batch and pull, which reads many events at a time.');
      if (scheme.name !== 'standard')
        throw refuse(`it needs the standard scheme, and this endpoint has ${scheme.name}.`);
    }
    return { batch: json(batch) };
  },
});
