import type { ComponentProps } from 'react';
import { Field } from '../ui/fields';

/** The common slips, so that they show together with the form's other errors. The server has the last word. */
function check(text: string): string | undefined {
  const url = text.trim();
  if (/\s/.test(url)) return 'The URL has a space in it. Remove it, or write it as %20.';
  return /^https?:\/\/./i.test(url) ? undefined : 'Give the whole URL, starting with https://.';
}

export function UrlField(props: Omit<ComponentProps<typeof Field>, 'name'>) {
  return (
    <Field name="url" required inputMode="url" placeholder="https://example.com/webhooks" check={check} {...props} />
  );
}
