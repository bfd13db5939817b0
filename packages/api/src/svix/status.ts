import type { Delivery, DeliveryStatus } from '@hookseal/sender';
import { z } from 'zod';

/** Each name's index is the number that Svix gives that status. */
const STATUSES = ['success', 'pending', 'fail', 'sending', 'canceled'] as const;
export type Status = (typeof STATUSES)[number];

/** A number in a body, or its digits in a query. */
const numeric = (values: number[]) =>
  z.preprocess(
    (given) => (typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : given),
    z.literal(values),
  );

export const status = numeric([...STATUSES.keys()]).transform((code) => STATUSES[code] as Status);

/** A range of HTTP statuses. The class 0 is for attempts with no answer. */
export const statusCodeClass = numeric([0, 100, 200, 300, 400, 500]).transform((from): [number, number] => [
  from,
  from + 99,
]);

export const showStatus = (statusText: Status) => ({ status: STATUSES.indexOf(statusText), statusText });

export const DELIVERIES_WITH: Record<Status, { statuses: DeliveryStatus[]; wasAttempted?: boolean }> = {
  success: { statuses: ['succeeded'] },
  pending: { statuses: ['pending'], wasAttempted: false },
  sending: { statuses: ['pending'], wasAttempted: true },
  fail: { statuses: ['dead'] },
  canceled: { statuses: ['cancelled'] },
};

/** A client that does not ask for expanded statuses may be unable to read `canceled`. */
export function showDelivery({ status, attemptCount, nextAttemptAt }: Delivery, isExpanded: boolean) {
  const shown = {
    succeeded: 'success',
    pending: attemptCount > 0 ? 'sending' : 'pending',
    dead: 'fail',
    cancelled: isExpanded ? 'canceled' : 'fail',
  } as const;
  return { ...showStatus(shown[status]), nextAttempt: nextAttemptAt };
}
