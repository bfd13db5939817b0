import { invalid } from '../api/errors';
import { usePaged } from '../api/paging';
import { request } from '../api/request';
import { type ApiKey, SCOPES } from '../api/types';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Checkboxes, Field } from '../ui/fields';
import { Card, Chips } from '../ui/page';
import { revealSecret } from '../ui/secrets';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';

export function ApiKeys() {
  const path = `${useView().base}/api-keys`;
  const paged = usePaged<ApiKey>(path);
  async function createKey(form: { name: string; scopes: string[] }) {
    if (form.scopes.length === 0) throw invalid('scopes', 'Choose at least one scope.');
    const { token } = await request<{ token: string }>('POST', path, form);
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
    <DialogButton
      label="New API key"
      title="New API key"
      submit="Create key"
      initial={{ scopes: ['events:write'] }}
      run={createKey}
    >
      <Field label="Name" name="name" required placeholder="Billing service" />
      <Checkboxes label="Scopes" name="scopes" options={SCOPES.map((scope) => [scope, scope])} />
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
