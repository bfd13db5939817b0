import type { ComponentProps } from 'react';
import { Field } from '../ui/fields';

export function UrlField(props: Omit<ComponentProps<typeof Field>, 'name'>) {
  return <Field name="url" required inputMode="url" placeholder="https://example.com/webhooks" {...props} />;
}
