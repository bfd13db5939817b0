import type { Endpoint } from '../api/types';
import { checkJsonOf } from '../catalog/json-text';

/** No transform's name has a space. */
export const TEMPLATE = 'a template';

/** The form's values. */
export interface Draft {
  channels: string;
  filter: string;
  /** Empty, a transform's name, or `TEMPLATE`. */
  transform: string;
  template: string;
  /** Which event the preview is of. Empty for the first on offer. */
  sample: string;
}

export const checkFilter = checkJsonOf('{', 'A filter is an object, such as {"data": {"status": "paid"}}.');

export function draftOf({ channels, filter, transform }: Endpoint): Draft {
  const template = typeof transform === 'object' ? transform?.template : undefined;
  return {
    channels: channels.join('\n'),
    filter: filter ? JSON.stringify(filter, null, 2) : '',
    transform: template ? TEMPLATE : String(transform ?? ''),
    template: template ?? '{\n  "text": "{{ type }}",\n  "data": {{ data }}\n}',
    sample: '',
  };
}

export const transformOf = ({ transform, template }: Draft) =>
  transform === TEMPLATE ? { template } : transform || null;

/** The filter must have passed `checkFilter`. The server refuses an integer that this would round. */
export const selectionOf = ({ channels, filter }: Draft) => ({
  channels: channels
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean),
  filter: filter.trim() ? JSON.parse(filter.trim()) : null,
});
