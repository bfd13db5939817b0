import { request } from '../api/request';
import type { Endpoint } from '../api/types';
import { useView } from '../shell/view';
import { formatDate } from '../text/format';
import { ActionButton, DialogButton } from '../ui/actions';
import { Notice } from '../ui/states';
import type { EndpointProps } from './edit-button';
import { expiryOf } from './settings/certificates';

const EXPIRY_WARNING_MS = 30 * 86_400_000;

/** Notices of what stops an endpoint or soon will, whatever its status: a suspension, a challenge or an expiring certificate. */
export function HoldNotices({ endpoint: { suspension, verification, tls }, path }: EndpointProps) {
  const { can, isAdmin } = useView();
  const expiresAt = tls?.certificateExpiresAt;
  async function verify() {
    const result = (await request<Endpoint>('POST', `${path}/verify`)).verification;
    if (result?.status === 'pending') throw new Error(result.error ?? 'The URL has not passed its challenge.');
  }
  const actions = (
    <div className="row">
      <ActionButton label="Verify again" run={verify} done="The URL is verified." />
      {isAdmin && (
        <DialogButton
          label="Waive"
          title="Accept this URL with no challenge?"
          submit="Waive challenge"
          run={() => request('POST', `${path}/waive-challenge`)}
        >
          <p>Events will go to it with no proof that the tenant controls it. Do this only if you know whose it is.</p>
        </DialogButton>
      )}
    </div>
  );
  return (
    <>
      {suspension && (
        <Notice tone="bad">
          The operator suspended {suspension.scope === 'tenant' ? 'all endpoints' : 'this endpoint'} on{' '}
          {formatDate(suspension.since)}, and nothing is sent until that is lifted. Reason: {suspension.reason}
        </Notice>
      )}
      {verification?.status === 'pending' && (
        <Notice tone="warn" action={can('endpoints:write') && !suspension && actions}>
          Events wait until this URL has answered a challenge, which shows that it wants them. {verification.error}
        </Notice>
      )}
      {expiresAt && Date.parse(expiresAt) < Date.now() + EXPIRY_WARNING_MS && (
        <Notice tone="warn">Its client certificate {expiryOf(expiresAt)}.</Notice>
      )}
    </>
  );
}
