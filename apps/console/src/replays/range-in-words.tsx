import { tenantPath } from '../api/request';
import { EndpointName } from '../endpoints/endpoint-name';
import { useView, ViewContext } from '../shell/view';
import { formatDate } from '../text/format';
import type { Range } from './types';

function span({ since, until }: Range) {
  if (since && until) return `from ${formatDate(since)} to ${formatDate(until)}`;
  if (since) return `since ${formatDate(since)}`;
  return until ? `before ${formatDate(until)}` : 'at any time';
}

/** Describes a bulk action's filters. On a page that covers every tenant, `tenant` says whose endpoint to look up. */
export function RangeInWords({ range, tenant }: { range: Range; tenant?: string | null }) {
  const view = useView();
  return (
    <ViewContext value={tenant ? { ...view, tenant, base: tenantPath(tenant) } : view}>
      {range.eventType ? <code>{range.eventType}</code> : 'Any type'}, to{' '}
      {range.endpointId ? <EndpointName id={range.endpointId} /> : 'any endpoint'}, sent {span(range)}
    </ViewContext>
  );
}
