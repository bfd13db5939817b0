import { usePaged } from '../api/queries';
import { request } from '../api/request';
import { type ApiKey, SCOPES } from '../api/types';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Checkbox, Field, textOf } from '../ui/form';
import { Card, Chips } from '../ui/page';
import { revealSecret } from '../ui/secrets';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';

export function ApiKeys() {
  const path = `${useView().base}/api-keys`;
  const paged = usePaged<ApiKey>(path);
  async function createKey(form: FormData) {
    if (!form.has('scopes')) throw new Error('Choose at least one scope.');
    const { token } = await request<{ token: string }>('POST', path, {
      name: textOf(form, 'name'),
      scopes: form.getAll('scopes'),
    });
    revealSecret({ title: 'Save the API key', label: 'API key', value: token, advice: 'Send it as a bearer token.' });
  }
  const columns: Column<ApiKey>[] = [
    { title: 'Name', className: 'grow', cell: (key) => key.name },
    { title: 'Scopes', className: 'wide', cell: (key) => <Chips items={key.scopes} /> },
    { title: 'Created', className: 'wide muted', cell: (key) => <Time at={key.createdAt} /> },
    {
      title: 'Access',
      className: 'end',
      cell: (key) =>
        key.revokedAt ? (
          <Badge tone="plain">Revoked</Badge>
        ) : (
          <DialogButton
            label="Revoke"
            title="Revoke this API key?"
            submit="Revoke key"
            look="danger"
            run={() => request('DELETE', `${path}/${key.id}`)}
          >
            <p>Whatever uses “{key.name}” is refused from now on. This cannot be undone.</p>
          </DialogButton>
        ),
    },
  ];
  const create = (
    <DialogButton label="New API key" title="New API key" submit="Create key" run={createKey}>
      <Field label="Name" name="name" required placeholder="Billing service" />
      <fieldset className="choices">
        <legend>Scopes</legend>
        {SCOPES.map((scope) => (
          <Checkbox key={scope} label={scope} name="scopes" value={scope} defaultChecked={scope === 'events:write'} />
        ))}
      </fieldset>
    </DialogButton>
  );
  return (
    <Card title="API keys" actions={create}>
      <PagedTable
        paged={paged}
        columns={columns}
        rowKey={(key) => key.id}
        empty={
          <Empty icon="key" title="No API keys">
            A key lets a program act for this tenant, within its scopes.
          </Empty>
        }
      />
    </Card>
  );
}
