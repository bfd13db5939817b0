import type { DeliveryStatus, Replay } from './delivery.js';

/** `range` is a `replayMany()` or a `replayAll()`, `recovery` a `recover()`, and `missing` a `replayMissing()`. */
export type ReplayKind = 'range' | 'recovery' | 'missing';

/** What a replay was asked to take. Null is "any". */
export interface ReplayFilters {
  status: Exclude<DeliveryStatus, 'pending'> | null;
  endpointId: string | null;
  eventType: string | null;
  since: Date | null;
  until: Date | null;
}

export interface ListedReplay extends Replay {
  /** Null for a replay of every tenant. */
  tenant: string | null;
  kind: ReplayKind;
  /** Null if they were not kept. */
  filters: ReplayFilters | null;
  perSecond: number | null;
  cancelledAt: Date | null;
}

/** Why a bulk replay leaves out a delivery that matches its filters. */
export const PASSED_OVER = [
  'test',
  'erased',
  'discarded',
  'endpointDisabled',
  'endpointDeleted',
  'unselected',
] as const;
export type PassedOver = (typeof PASSED_OVER)[number];

/** What a bulk action would do, as far as it has been counted. */
export interface BulkPreview {
  count: number;
  passedOver: Record<PassedOver, number>;
  /** If false, call again with `seen` to count on. */
  isComplete: boolean;
  /** Give it to the action, which then takes nothing beyond what has been counted. */
  seen: string;
}
