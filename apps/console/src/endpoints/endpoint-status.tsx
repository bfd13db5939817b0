import type { Endpoint } from '../api/types';
import { sentence } from '../text/format';
import { Badge } from '../ui/states';

const TONES = { active: 'good', paused: 'warn', disabled: 'bad', deleted: 'plain' } as const;

export function EndpointStatus({ endpoint: { status, failingSince } }: { endpoint: Endpoint }) {
  if (status === 'active' && failingSince) return <Badge tone="bad">Failing</Badge>;
  return <Badge tone={TONES[status]}>{sentence(status)}</Badge>;
}
