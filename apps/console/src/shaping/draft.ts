import type { Endpoint } from '../api/types';
import { checkJsonOf } from '../catalog/json-text';

/** The choice that stands for the user's own template. It cannot clash with a transform's name, since those have no spaces. */
export const TEMPLATE = 'a template';

/** The form's values. */
export interface Draft {
  channels: string;
  filter: string;
  /** Empty, a transform's name, or `TEMPLATE`. */
  transform: string;
  template: string;
  /** The key of the event to preview. It is empty for the first one on offer. */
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

/**
 * A draft's channels and filter as the API takes them. The filter must have passed `checkFilter`. If parsing rounds a
 * large integer, the server refuses it.
 */
export const selectionOf = ({ channels, filter }: Draft) => ({
  channels: channels
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean),
  filter: filter.trim() ? JSON.parse(filter.trim()) : null,
});
