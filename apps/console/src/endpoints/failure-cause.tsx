import { RELAXED_MS, useResource } from '../api/queries';
import { causeOf } from '../overview/cause';
import type { Overview } from '../overview/types';
import { useView } from '../shell/view';

/** Says why an endpoint fails, in the overview's words, and links to the delivery that failed. */
export function FailureCause({ endpointId }: { endpointId: string }) {
  const { base, can } = useView();
  const path = can('deliveries:read') ? `${base}/overview?kind=failing&limit=50` : null;
  const trouble = useResource<Overview>(path, RELAXED_MS).data?.troubles.find((each) => each.endpointId === endpointId);
  if (!trouble?.recentFailure) return null;
  return (
    <>
      {' '}
      {causeOf(trouble)} <a href={`#${base}/deliveries/${trouble.recentFailure.deliveryId}`}>See the failure</a>.
    </>
  );
}
