import { filtersFor } from '@hookseal/protocol';
import type { EndpointStatus } from '../model/endpoint.js';
import { deliveryId } from '../model/ids.js';
import {
  NOTICE_PREFIX,
  NOTICE_TYPES,
  type NoticeData,
  type NoticeEndpoint,
  type NoticeReason,
  type NoticeTenant,
  type NoticeType,
} from '../model/notice.js';

const ENDPOINTS_LISTED = 20;

/** How often one thing has happened to an endpoint since the last notice, and how that endpoint is now. */
export interface Tally {
  endpoint: number;
  reason: NoticeReason | '';
  count: number;
  event_id: string | null;
  id: string;
  status: EndpointStatus;
  failing_since: number | null;
  events: string;
}

/** What is to be said of one tenant under one type. */
export interface Subject {
  type: NoticeType;
  tenant: string;
  tallies: Tally[];
}

export const isNoticeFilter = (filter: string) => filter.startsWith(NOTICE_PREFIX);

/** The filters that select notices by name, which `*` does not. */
export const NOTICE_FILTERS: ReadonlySet<string> = new Set(
  Object.values(NOTICE_TYPES).flatMap(filtersFor).filter(isNoticeFilter),
);

export const asksByName = (filters: string[], type: string) =>
  filtersFor(type).some((filter) => isNoticeFilter(filter) && filters.includes(filter));

/**
 * Each tenant's own notice, and one of each type for the operator.
 *
 * Delivering a notice can itself make its endpoint fail and recover, which would cause notices without end. So for a
 * tenant's endpoint that gets notices, only the operator is told of those two, and for the operator's endpoint no one
 * is. An endpoint is disabled only once, so that notice cannot loop.
 */
export function noticesOf(subjects: Subject[], operator: string | undefined) {
  const notices: { tenant: string; type: NoticeType; data: NoticeData }[] = [];
  const forOperator = new Map<NoticeType, NoticeTenant[]>();
  for (const { type, tenant, tallies } of subjects) {
    const canEcho = type === NOTICE_TYPES.failing || type === NOTICE_TYPES.recovered;
    if (tallies.length === 0 || (canEcho && tenant === operator)) continue;
    forOperator.set(type, [...(forOperator.get(type) ?? []), summarise(tenant, tallies)]);
    const own = canEcho ? tallies.filter(({ events }) => !JSON.parse(events).some(isNoticeFilter)) : tallies;
    if (tenant !== operator && own.length > 0) notices.push({ tenant, type, data: dataOf([summarise(tenant, own)]) });
  }
  if (operator === undefined) return notices;
  return [...Array.from(forOperator, ([type, all]) => ({ tenant: operator, type, data: dataOf(all) })), ...notices];
}

const total = (parts: { count: number }[]) => parts.reduce((sum, { count }) => sum + count, 0);
const dataOf = (tenants: NoticeTenant[]): NoticeData => ({ count: total(tenants), tenants });

function summarise(tenant: string, tallies: Tally[]): NoticeTenant {
  const endpoints = new Map<number, NoticeEndpoint>();
  for (const { endpoint, id, status, failing_since, reason, count, event_id } of tallies) {
    const failingSince = failing_since === null ? null : new Date(failing_since).toISOString();
    const entry = endpoints.get(endpoint) ?? { endpointId: id, count: 0, status, failingSince };
    entry.count += count;
    if (reason) entry.reasons = { ...entry.reasons, [reason]: count };
    if (event_id) entry.sampleDeliveryId = deliveryId(event_id, endpoint);
    endpoints.set(endpoint, entry);
  }
  const listed = [...endpoints.values()].sort((left, right) => right.count - left.count).slice(0, ENDPOINTS_LISTED);
  return { tenant, count: total(tallies), endpointCount: endpoints.size, endpoints: listed };
}
