import type { Endpoint } from '../api/types';

/** An endpoint's channels, filter and transform. */
export function ShapingCard(_props: { endpoint: Endpoint; path: string }) {
  return null;
}
