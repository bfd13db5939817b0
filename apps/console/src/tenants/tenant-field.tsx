import { isDots } from '@hookseal/sender/browser/internal';
import { Field } from '../ui/fields';

const check = (typed: string) =>
  isDots(typed.trim()) ? 'A tenant cannot be called “.” or “..”, since no web address can hold them.' : undefined;

export function TenantField({ hint }: { hint: string }) {
  return <Field label="Tenant" name="tenant" required check={check} placeholder="acme" hint={hint} />;
}
