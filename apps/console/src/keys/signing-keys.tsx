import { RELAXED_MS, useResource } from '../api/queries';
import type { Endpoint, SigningKey } from '../api/types';
import { useView } from '../shell/view';
import { sentence } from '../text/format';
import { Card } from '../ui/page';
import { Badge, Loaded } from '../ui/states';
import { type Column, Table } from '../ui/table';
import { Time } from '../ui/time';
import { useEmergencyRotation } from './emergency';
import { KeyName } from './key-name';
import './keys.css';
import { RotationGuide } from './rotation-guide';

const TONES = { pending: 'info', active: 'good', retiring: 'warn', retired: 'plain' } as const;
const SHOWN_RETIRED = 3;
const COLUMNS: Column<SigningKey>[] = [
  {
    title: 'Key',
    className: 'grow',
    cell: (key) => (
      <>
        <KeyName signingKey={key} />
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
  { title: 'Id', className: 'wide muted', cell: (key) => <code>{key.id}</code> },
  { title: 'Ends', className: 'end muted', cell: (key) => (key.retiresAt ? <Time at={key.retiresAt} /> : '–') },
];

export function SigningKeys({ endpoint, path }: { endpoint: Endpoint; path: string }) {
  const mayRotate = useView().can('endpoints:write');
  const query = useResource<{ items: SigningKey[] }>(path, RELAXED_MS);
  const emergency = useEmergencyRotation(path, query.data?.items ?? []);
  return (
    <Card title="Signing keys" actions={mayRotate && emergency.button}>
      {emergency.notice}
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
