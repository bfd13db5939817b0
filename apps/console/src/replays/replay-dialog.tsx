import { request } from '../api/request';
import type { Replay } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { FormDialog } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { Counted, seenIn, useCount } from './counting';
import type { Range } from './types';

export type Source = 'dead' | 'succeeded' | 'cancelled' | 'missing';

const NOUNS: Record<Source, [string, string]> = {
  dead: ['dead letter', 'dead letters'],
  succeeded: ['succeeded delivery', 'succeeded deliveries'],
  cancelled: ['cancelled delivery', 'cancelled deliveries'],
  missing: ['missing event', 'missing events'],
};

/** Shows how many deliveries a replay will send, and starts a replay of no more than those. */
export function ReplayDialog({ source, range, onClose }: { source: Source; range: Range; onClose(): void }) {
  const { base, tenant } = useView();
  const { setParams } = useRoute();
  const { endpointId, ...span } = range;
  const endpoint = `${base}/endpoints/${encodeURIComponent(endpointId ?? '')}`;
  const [previewPath, path, asked] =
    source === 'missing'
      ? [`${endpoint}/missing-preview`, `${endpoint}/replay-missing`, span]
      : [`${base}/replay-preview`, `${base}/replays`, { ...range, status: source }];
  const count = useCount(previewPath, asked);

  async function start(form: { perSecond: string }) {
    const body = { ...asked, seen: seenIn(count), perSecond: Number(form.perSecond) };
    setParams({ replay: (await request<Replay>('POST', path, body)).id });
  }
  return (
    <FormDialog
      title={`Replay ${NOUNS[source][1]}${tenant === null ? ' of every tenant' : ''}`}
      submit="Start replay"
      initial={{ perSecond: '100' }}
      run={start}
      onClose={onClose}
    >
      <Counted
        count={count}
        range={range}
        noun={NOUNS[source]}
        stayMatching={source === 'succeeded'}
        fate="sent, oldest first, under the original event ids"
      />
      <NumberField label="Deliveries a second" name="perSecond" required />
    </FormDialog>
  );
}
