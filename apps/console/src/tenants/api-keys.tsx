import type * as sender from '@hookseal/sender';
import { invalid } from '../api/errors';
import { usePaged } from '../api/paging';
import { request } from '../api/request';
import type { Wire } from '../api/types';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Checkboxes, Field } from '../ui/fields';
import { Card } from '../ui/page';
import { revealSecret } from '../ui/secrets';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { SCOPE_WORDS, TENANT_SCOPES } from './scopes';

type ApiKey = Wire<sender.ApiKey>;

function KeyFacts({ apiKey: { id, name, lastFour, scopes, lastUsedAt } }: { apiKey: ApiKey }) {
  return (
    <>
      <b>{name}</b> {lastFour && <code>…{lastFour}</code>}
      <div>{scopes.map((scope) => SCOPE_WORDS[scope]).join(' · ')}</div>
      <small>
        {lastUsedAt ? (
          <>
            Last used <Time at={lastUsedAt} />
          </>
        ) : (
          'No use recorded'
        )}{' '}
        · <code>{id}</code>
      </small>
    </>
  );
}

/** A tenant's API keys or, on the operator's page, the service keys. */
export function ApiKeys() {
  const { tenant, base } = useView();
  const { path, title, noun, words, reach } =
    tenant === null
      ? { path: '/service-keys', title: 'Service keys', noun: 'service key', words: SCOPE_WORDS, reach: 'every tenant' }
      : { path: `${base}/api-keys`, title: 'API keys', noun: 'API key', words: TENANT_SCOPES, reach: 'this tenant' };
  const paged = usePaged<ApiKey>(path);
  async function createKey(form: { name: string; scopes: string[] }) {
    if (form.scopes.length === 0) throw invalid('scopes', 'Choose at least one.');
    const { token } = await request<{ token: string }>('POST', path, form);
    revealSecret({
      title: `Save the ${noun}`,
      label: title.slice(0, -1),
      value: token,
      advice: 'Send it as a bearer token.',
    });
  }
  const columns: Column<ApiKey>[] = [
    { title: 'Key', className: 'grow lines', cell: (key) => <KeyFacts apiKey={key} /> },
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
            title={`Revoke this ${noun}?`}
            submit="Revoke key"
            look="danger"
            run={() => request('DELETE', `${path}/${key.id}`)}
          >
            <p>
              Whatever uses “{key.name}”{key.lastFour && ` (…${key.lastFour})`} is refused from now on, and the portal
              links that it made end. This cannot be undone.
            </p>
          </DialogButton>
        ),
    },
  ];
  const create = (
    <DialogButton
      label={`New ${noun}`}
      title={`New ${noun}`}
      submit="Create key"
      initial={{ scopes: ['events:write'] }}
      run={createKey}
    >
      <Field label="Name" name="name" required placeholder="Billing service" />
      <div className="scope-choices">
        <Checkboxes
          label="What it may do"
          name="scopes"
          options={Object.entries(words).map(([scope, text]) => [scope, `${text} (${scope})`])}
        />
      </div>
    </DialogButton>
  );
  return (
    <Card title={title} actions={create}>
      <PagedTable
        paged={paged}
        columns={columns}
        rowKey={(key) => key.id}
        empty={
          <Empty icon="key" title={`No ${noun}s`}>
            A key lets a program act for {reach}, and do only what you tick.
          </Empty>
        }
      />
    </Card>
  );
}
