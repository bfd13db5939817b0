import type { EndpointStatus, Suspension } from '../model/endpoint.js';
import { SenderError } from '../model/errors.js';

// A hold is a suspension, or a challenge that has yet to pass. It keeps an endpoint's status from being `active`, so
// all code that honours a pause honours a hold too.

interface Holds {
  suspension?: string | null;
  tenant_suspension?: string | null;
  verification?: string | null;
}

/** The status to store for an endpoint whose users have asked for `wanted`. */
export function statusUnder({ suspension, tenant_suspension, verification }: Holds, wanted: EndpointStatus) {
  const isHeld = wanted === 'active' && Boolean(suspension || tenant_suspension || verification === 'pending');
  return { status: isHeld ? 'paused' : wanted, is_held: Number(isHeld) } as const;
}

export const wantedStatus = (row: { status: EndpointStatus; is_held: number }) => (row.is_held ? 'active' : row.status);

/** The tenant's suspension is shown first, since lifting the endpoint's own would change nothing. */
export function suspensionOf({ suspension, tenant_suspension }: Holds): Suspension | null {
  const stored = tenant_suspension ?? suspension;
  if (!stored) return null;
  const { reason, since } = JSON.parse(stored);
  return { scope: tenant_suspension ? 'tenant' : 'endpoint', reason, since: new Date(since) };
}

/** A new reason does not change when a suspension began. */
export const storedSuspension = (earlier: string | null | undefined, reason: string, now: number) =>
  JSON.stringify({ reason, since: earlier ? JSON.parse(earlier).since : now });

export function requireUnsuspended(holds: Holds): void {
  const suspension = suspensionOf(holds);
  if (!suspension) return;
  const { scope, reason } = suspension;
  throw new SenderError(
    'conflict',
    `The ${scope} is suspended, and only the operator can lift that. Reason: ${reason}`,
  );
}
