import type { TenantStanding } from '@hookseal/sender';
import { isDots } from '@hookseal/sender/browser/internal';
import { RELAXED_MS, useResource } from '../api/queries';
import type { Wire } from '../api/types';
import { useView } from '../shell/view';
import { Notice } from '../ui/states';
import { Time } from '../ui/time';

export function useStanding() {
  const { tenant, base, can } = useView();
  const isReadable = tenant !== null && !isDots(tenant) && can('endpoints:read');
  return useResource<Wire<TenantStanding>>(isReadable ? `${base}/suspension` : null, RELAXED_MS);
}

/** The notice above every page of a tenant that is suspended. */
export function TenantNotice() {
  const { isAdmin } = useView();
  const suspension = useStanding().data?.suspension;
  if (!suspension) return null;
  return (
    <Notice tone="warn">
      <b>Webhooks are suspended</b> since <Time at={suspension.since} exact />. The reason: “{suspension.reason}”.
      Events are kept, and go out once{' '}
      {isAdmin ? 'you lift this in Settings' : 'the service that sends them lifts this'}.
    </Notice>
  );
}
