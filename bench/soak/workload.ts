export const EVENTS_PER_SECOND = 600;
export const BATCH_EVENTS = 50;
export const SENDERS = 2;
export const ENDPOINTS = 20;
export const ATTEMPT_TIMEOUT_SECONDS = 2;
export const INBOX_LEASE_SECONDS = 3;
/** Longer than an attempt, and than an inbox lease that nobody renews. */
export const HANG_MS = 4000;
/** An idempotency key goes with its event, so this outlasts the retry of an ambiguous send. */
export const SENDER_RETENTION_DAYS = 20 / 86_400;
/** Must outlast a redelivery: leases of 10 s each, and the wait behind the backlog. */
export const INBOX_RETENTION_DAYS = 60 / 86_400;

const TENANTS = 10;
/** A multiple of ENDPOINTS, so that each line has one endpoint. */
const LINE_PERIOD = 300;
const PADDING = 'x'.repeat(900);

export interface Numbered {
  n: number;
  line: string | null;
}

export const routeOf = (n: number) => ({
  tenant: `tenant-${n % TENANTS}`,
  type: `kind${Math.floor((n % ENDPOINTS) / TENANTS)}`,
});

/** Every third event is ordered. A line belongs to one sender, so it is stored in the order of `n`. */
export function eventOf(n: number) {
  const line = n % 3 === 0 ? `${Math.floor(n / BATCH_EVENTS) % SENDERS}-${n % LINE_PERIOD}` : null;
  const data = { n, line, padding: PADDING };
  return { ...routeOf(n), idempotencyKey: `event-${n}`, data, ...(line ? { orderingKey: line } : {}) };
}
