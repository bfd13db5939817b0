import type { Endpoint } from '../api/types';

export function SendTest(_props: { endpoint: Endpoint }) {
  return null;
}
