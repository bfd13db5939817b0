import { request, rootUrl } from '../api/request';
import { useView } from '../shell/view';
import { formatDate } from '../text/format';
import { DialogButton } from '../ui/actions';
import type { Options } from '../ui/choices';
import { Checkbox, Field, SelectField } from '../ui/fields';
import { Card, PageHeader } from '../ui/page';
import { revealSecret } from '../ui/secrets';
import { ApiKeys } from './api-keys';

const LIFETIMES: Options = [
  [900, '15 minutes'],
  [3600, '1 hour'],
  [86_400, '24 hours'],
];

export function AccessPage() {
  const { base, isAdmin } = useView();
  async function createLink(form: { label: string; lifetime: string; readOnly: boolean }) {
    const { url, expiresAt } = await request<{ url: string; expiresAt: string }>('POST', `${base}/portal-links`, {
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
  return (
    <>
      <PageHeader title="Access" lead="Let this tenant’s people and programs in." />
      <Card title="Portal links" actions={create}>
        <p className="padded muted">
          A portal link opens this console for this tenant alone, for a short time and with no account.
        </p>
      </Card>
      {isAdmin && <ApiKeys />}
    </>
  );
}
