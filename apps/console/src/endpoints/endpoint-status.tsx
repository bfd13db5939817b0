import type { Endpoint } from '../api/types';
import { sentence } from '../text/format';
import { Badge } from '../ui/states';

const TONES = { active: 'good', paused: 'warn', disabled: 'bad', deleted: 'plain' } as const;

/** Whether the endpoint is paused by a suspension or an unanswered challenge. Resuming ends neither. */
export const isHeld = ({ status, suspension, verification }: Endpoint) =>
  status === 'paused' && (suspension !== null || verification?.status === 'pending');

export function EndpointStatus({ endpoint }: { endpoint: Endpoint }) {
  const { status, failingSince, suspension } = endpoint;
  if (isHeld(endpoint)) return <Badge tone="warn">{suspension ? 'Suspended' : 'Unverified'}</Badge>;
  if (status === 'active' && failingSince) return <Badge tone="bad">Failing</Badge>;
  return <Badge tone={TONES[status]}>{sentence(status)}</Badge>;
}
