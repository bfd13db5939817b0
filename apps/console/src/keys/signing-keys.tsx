import { RELAXED_MS, useResource } from '../api/queries';
import { request } from '../api/request';
import type { Endpoint, NewKey, SigningKey } from '../api/types';
import { useView } from '../shell/view';
import { sentence } from '../text/format';
import { DialogButton } from '../ui/actions';
import { Card } from '../ui/page';
import { Badge, Loaded } from '../ui/states';
import { type Column, Table } from '../ui/table';
import { Time } from '../ui/time';
import { revealKey } from './reveal-key';
import { RotationGuide } from './rotation-guide';

const TONES = { pending: 'info', active: 'good', retiring: 'warn', retired: 'plain' } as const;
const SHOWN_RETIRED = 3;
const COLUMNS: Column<SigningKey>[] = [
  {
    title: 'Key',
    className: 'grow',
    cell: (key) => (
      <>
        <code>{key.id}</code>
        {key.publicKey && (
          <small className="clip">
            <code>{key.publicKey}</code>
          </small>
        )}
      </>
    ),
  },
  { title: 'State', cell: (key) => <Badge tone={TONES[key.state]}>{sentence(key.state)}</Badge> },
  { title: 'Algorithm', className: 'wide muted', cell: (key) => (key.algorithm === 'hmac' ? 'HMAC' : 'Ed25519') },
  { title: 'Created', className: 'wide muted', cell: (key) => <Time at={key.createdAt} /> },
  { title: 'Ends', className: 'end muted', cell: (key) => (key.retiresAt ? <Time at={key.retiresAt} /> : '–') },
];

export function SigningKeys({ endpoint, path }: { endpoint: Endpoint; path: string }) {
  const mayRotate = useView().can('endpoints:write');
  const query = useResource<{ items: SigningKey[] }>(path, RELAXED_MS);
  async function replaceNow() {
    revealKey(
      await request<NewKey>('POST', `${path}/rotate`, { overlapSeconds: 0 }),
      'The old secret has stopped, so give this one to your receiver now.',
    );
  }
  const emergency = (
    <DialogButton
      label="Emergency rotation"
      title="Replace the secret now?"
      submit="Replace now"
      look="danger"
      run={replaceNow}
    >
      <p>
        For a leaked secret. Every older key stops signing at once, so your receiver refuses deliveries until it has the
        new one. Those are retried.
      </p>
    </DialogButton>
  );
  return (
    <Card title="Signing keys" actions={mayRotate && emergency}>
      <Loaded query={query}>
        {({ items }) => {
          const retired = items.filter((key) => key.state === 'retired').slice(0, SHOWN_RETIRED);
          return (
            <>
              {mayRotate && <RotationGuide keys={items} path={path} scheme={endpoint.scheme} />}
              <Table
                rows={[...items.filter((key) => key.state !== 'retired'), ...retired]}
                columns={COLUMNS}
                rowKey={(key) => key.id}
              />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
