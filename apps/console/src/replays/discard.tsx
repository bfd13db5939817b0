import { useState } from 'react';
import { request } from '../api/request';
import type { Delivery } from '../api/types';
import { useView } from '../shell/view';
import { plural } from '../text/format';
import { DialogButton } from '../ui/actions';
import { FormDialog } from '../ui/form';
import { toast } from '../ui/toasts';
import { Counted, seenIn, useCount } from './counting';
import type { Range } from './types';

const AFTERWARDS =
  'A discarded delivery keeps its history, and is listed as cancelled. No bulk replay or recovery sends it.';

export function DiscardDialog({ range, onClose }: { range: Range; onClose(): void }) {
  const { base } = useView();
  const [onlyDeletedEndpoints, setOnlyDeleted] = useState(false);
  const count = useCount(`${base}/discard-preview`, { ...range, onlyDeletedEndpoints: String(onlyDeletedEndpoints) });

  async function discard() {
    const body = { ...range, onlyDeletedEndpoints, seen: seenIn(count) };
    const { discarded } = await request<{ discarded: number }>('POST', `${base}/dead-letters/discard`, body);
    toast(`${plural(discarded, 'dead letter')} discarded.`);
  }
  const fate = onlyDeletedEndpoints ? 'discarded, all of deleted endpoints' : 'discarded';
  return (
    <FormDialog title="Discard dead letters" submit="Discard them" look="danger" run={discard} onClose={onClose}>
      <Counted count={count} range={range} noun={['dead letter']} fate={fate} />
      <label className="checkbox">
        <input
          type="checkbox"
          checked={onlyDeletedEndpoints}
          onChange={(event) => setOnlyDeleted(event.target.checked)}
        />
        Only those of deleted endpoints
      </label>
      <p className="muted">{AFTERWARDS}</p>
    </FormDialog>
  );
}

/** Discards one delivery. It is shown only for a dead letter, and only to a viewer who may discard it. */
export function DiscardButton({ delivery }: { delivery: Delivery }) {
  const { base, can } = useView();
  if (delivery.status !== 'dead' || !can('deliveries:write')) return null;
  const discard = () => request('POST', `${base}/deliveries/${delivery.id}/discard`).then(() => toast('Discarded.'));
  return (
    <DialogButton label="Discard" title="Discard this dead letter" submit="Discard it" look="danger" run={discard}>
      <p>{AFTERWARDS}</p>
    </DialogButton>
  );
}
