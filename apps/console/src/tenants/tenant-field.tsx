import { isDots, MAX_NAME_LENGTH } from '@hookseal/sender/browser/internal';
import { Field } from '../ui/fields';

/** Opening a tenant sends no request from the form, so the server has no chance to refuse the name at this field. */
function check(typed: string) {
  const tenant = typed.trim();
  if (tenant.length > MAX_NAME_LENGTH) return `This must have at most ${MAX_NAME_LENGTH} characters.`;
  return isDots(tenant) ? 'A tenant cannot be called “.” or “..”, since no web address can hold them.' : undefined;
}

export function TenantField({ hint }: { hint: string }) {
  return <Field label="Tenant" name="tenant" required check={check} placeholder="acme" hint={hint} />;
}
