import { checkScheme, DAY_SECONDS, requireOption, type Scheme } from '@hookseal/protocol';
import type { LeasePolicy } from '../inbox/lease.js';
import { DEFAULT_TOLERANCE_SECONDS } from '../verify/window.js';
import { type Answer, acknowledgementOf } from './answer.js';
import { type AnyOptions, positive } from './options.js';

const DEFAULT_MAX_BODY_BYTES = 5 * 1024 * 1024;
/** Outlasts a 30-day window for resends, which is the most common. */
const LEAST_RETENTION_DAYS = 31;
/** Providers vary their delays, so the last retry can come later than their schedule says. */
const RETRY_SLACK = 1.25;

/** The options for one scheme, with the defaults that follow from its provider's facts. */
export interface Terms {
  readonly scheme: Scheme;
  readonly accepted: Answer;
  readonly policy: LeasePolicy;
  readonly maxBodyBytes: number;
  /** How far the signed time may be ahead of now, and how far behind. */
  readonly toleranceSeconds: number;
  readonly maxAgeSeconds: number;
}

export function termsOf(options: AnyOptions, scheme: Scheme): Terms {
  checkScheme(scheme);
  requireOption(
    options.mode !== 'store' || !scheme.needsReply,
    `The ${scheme.name} scheme needs the handler's own answer, which mode: 'store' cannot give. Remove \`mode\`.`,
  );
  const { resendDays = 0, retrySeconds = 0 } = scheme;
  const horizonDays = Math.max(resendDays, Math.ceil((retrySeconds * RETRY_SLACK) / DAY_SECONDS));
  const {
    leaseSeconds = 30,
    maxHandlerSeconds = 600,
    retentionDays = Math.max(LEAST_RETENTION_DAYS, horizonDays + 1),
    maxBodyBytes = scheme.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES,
  } = options;
  const retentionSeconds = positive('retentionDays', retentionDays, 36_500) * DAY_SECONDS;

  const usualSeconds = scheme.toleranceSeconds ?? DEFAULT_TOLERANCE_SECONDS;
  // A retry that keeps its first signature would be refused as too old, so the window is widened. The inbox then stops
  // replays, for as long as it remembers the event.
  const coversRetries = options.inbox && !scheme.signsAfresh && (scheme.keysOf || scheme.identity === 'signed');
  const retryWindowSeconds = coversRetries ? Math.min(retrySeconds * RETRY_SLACK + usualSeconds, retentionSeconds) : 0;
  return {
    scheme,
    accepted: acknowledgementOf(scheme),
    policy: {
      leaseMs: Math.ceil(positive('leaseSeconds', leaseSeconds, DAY_SECONDS) * 1000),
      maxHandlerMs: Math.ceil(positive('maxHandlerSeconds', maxHandlerSeconds, DAY_SECONDS) * 1000),
      retentionMs: Math.ceil(retentionSeconds * 1000),
    },
    maxBodyBytes: positive('maxBodyBytes', maxBodyBytes, 2 ** 30),
    toleranceSeconds: options.toleranceSeconds ?? usualSeconds,
    maxAgeSeconds: options.toleranceSeconds ?? Math.max(usualSeconds, retryWindowSeconds),
  };
}
