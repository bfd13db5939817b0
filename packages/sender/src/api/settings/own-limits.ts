import { z } from 'zod';
import { SenderError } from '../../model/errors.js';
import { type RateLimit, rateLimit } from '../../model/fields.js';
import { json, setting } from './setting.js';

const isFaster = (own: RateLimit, most: RateLimit) => own.limit * most.windowSeconds > most.limit * own.windowSeconds;

function refuse(name: string, most: string): never {
  throw new SenderError(
    'invalid_input',
    `ownLimits.${name} is above the operator's limit of ${most}. Lower it, or give null.`,
  );
}

/** The dispatcher applies these beside the operator's limits. A higher one is refused only because it would do nothing. */
export const ownLimitsSetting = setting({
  fields: {
    ownLimits: z
      .strictObject({ rateLimit: rateLimit.nullish(), maxConcurrency: z.int().min(1).max(1000).nullish() })
      .nullish(),
  },
  columns({ ownLimits }, { context: { settings }, current, next }) {
    if (ownLimits === undefined) return {};
    const { rateLimit, maxConcurrency } = ownLimits ?? { rateLimit: null, maxConcurrency: null };
    const change = { own_rate_limit: json(rateLimit), own_max_concurrency: maxConcurrency };
    const rate: RateLimit | undefined = JSON.parse(next.rate_limit ?? 'null') ?? settings.rateLimits.endpoint;
    // A limit that the endpoint already has may be given again, even if the operator's limit is now lower.
    if (rateLimit && rate && change.own_rate_limit !== current.own_rate_limit && isFaster(rateLimit, rate)) {
      refuse('rateLimit', `${rate.limit} in ${rate.windowSeconds} s`);
    }
    const slots = next.max_concurrency ?? settings.concurrency.endpoint;
    if (maxConcurrency && maxConcurrency !== current.own_max_concurrency && maxConcurrency > slots) {
      refuse('maxConcurrency', `${slots}`);
    }
    return change;
  },
});
