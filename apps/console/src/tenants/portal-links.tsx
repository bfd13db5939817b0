import type * as sender from '@hookseal/sender';
import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import { request, rootUrl } from '../api/request';
import type { Wire } from '../api/types';
import { useView } from '../shell/view';
import { formatDate } from '../text/format';
import { DialogButton } from '../ui/actions';
import type { Options } from '../ui/choices';
import { Checkbox, Field, SelectField } from '../ui/fields';
import { Card } from '../ui/page';
import { revealSecret } from '../ui/secrets';
import { Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { isReadOnly } from './scopes';

type PortalLink = Wire<sender.PortalLink>;

const LIFETIMES: Options = [
  [900, '15 minutes'],
  [3600, '1 hour'],
  [86_400, '24 hours'],
];

export function PortalLinks() {
  const path = `${useView().base}/portal-links`;
  const paged = usePaged<PortalLink>(path, {}, RELAXED_MS, 'pagesOfLinks');
  async function createLink(form: { label: string; lifetime: string; readOnly: boolean }) {
    const { url, expiresAt } = await request<{ url: string; expiresAt: string }>('POST', path, {
      label: form.label.trim() || undefined,
      expiresInSeconds: Number(form.lifetime),
      readOnly: form.readOnly,
    });
    revealSecret({
      title: 'Save the portal link',
      label: 'Portal link',
      // Without a publicUrl the API gives only a path, and cannot know what a proxy puts before it.
      value: url.startsWith('/') ? rootUrl + url.slice(url.indexOf('#')) : url,
      advice: `Anyone who has it can sign in until ${formatDate(expiresAt)}.`,
    });
  }
  const create = (
    <DialogButton
      label="New portal link"
      title="New portal link"
      submit="Create link"
      initial={{ lifetime: '3600' }}
      run={createLink}
    >
      <Field label="Who it is for" name="label" hint="Optional. The audit log shows it beside what they do." />
      <SelectField label="Expires after" name="lifetime" options={LIFETIMES} />
      <Checkbox label="Read only" name="readOnly" />
    </DialogButton>
  );
  const columns: Column<PortalLink>[] = [
    {
      title: 'For',
      className: 'grow lines',
      cell: ({ id, label, scopes, expiresAt }) => (
        <>
          <b>{label ?? 'Unnamed link'}</b>
          <div>{isReadOnly(scopes) ? 'Can only look' : 'Can make changes'}</div>
          <small>
            Ends <Time at={expiresAt} /> · <code>{id}</code>
          </small>
        </>
      ),
    },
    {
      title: 'Access',
      className: 'end',
      cell: ({ id, label }) => (
        <DialogButton
          label="Withdraw"
          title="Withdraw this link?"
          submit="Withdraw link"
          look="danger"
          run={() => request('DELETE', `${path}/${id}`)}
        >
          <p>Whoever uses the link {label ? `for “${label}”` : id} is signed out. This cannot be undone.</p>
        </DialogButton>
      ),
    },
  ];
  return (
    <Card title="Portal links" actions={create}>
      <PagedTable
        paged={paged}
        columns={columns}
        rowKey={(link) => link.id}
        empty={
          <Empty icon="globe" title="No working links">
            A portal link opens this console for this tenant alone, for a short time and with no account.
          </Empty>
        }
      />
    </Card>
  );
}
