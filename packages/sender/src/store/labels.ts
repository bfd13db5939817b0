// What events are found by. The labels, and the way in which an event's row lists them, are part of the stored format.
import { SenderError } from '../model/errors.js';

export interface Labelled {
  orderingKey: string | null;
  channels: readonly string[] | null;
  tags?: readonly string[] | undefined;
  uid?: string | null | undefined;
}

const channelLabel = (channel: string) => `c ${channel}`;
export const lineLabel = (orderingKey: string) => `k ${orderingKey}`;
const tagLabel = (tag: string) => `t ${tag}`;
export const uidLabel = (uid: string) => `u ${uid}`;

/** A uid has a second row under this event number, so the table's key refuses another event with that uid. */
export const CLAIM = 0;
export const isUnique = (label: string) => label.startsWith(uidLabel(''));
export const uidTaken = () =>
  new SenderError('idempotency_conflict', 'uid: another event of this tenant has that one. Give each event its own.');

const NO_LABELS: readonly string[] = [];

/** An event's rows in `hookseal_labels`. */
export function labelsOf({ channels, orderingKey, tags, uid }: Labelled): readonly string[] {
  if (!channels && !orderingKey && !tags && !uid) return NO_LABELS;
  return [
    ...(channels ?? []).map(channelLabel),
    ...(tags ?? []).map(tagLabel),
    ...(uid ? [uidLabel(uid)] : []),
    ...(orderingKey ? [lineLabel(orderingKey)] : []),
  ];
}

/** The labels that an event must have to match a search. */
export function labelsWanted(filter: { channel?: string; tag?: string; uid?: string; orderingKey?: string }) {
  const { channel, tag, uid, orderingKey = null } = filter;
  return labelsOf({ channels: channel ? [channel] : null, tags: tag ? [tag] : undefined, uid, orderingKey });
}

/** The list in an event's row. The ordering key has a column of its own. */
export function writeLabels({ channels, tags, uid }: Labelled): string | null {
  const labels = labelsOf({ channels, tags, uid, orderingKey: null });
  return labels.length === 0 ? null : JSON.stringify(labels);
}

export function readLabels(stored: string | null): { channels: string[]; tags: string[]; uid: string | null } {
  const labels: string[] = JSON.parse(stored ?? '[]');
  const under = (prefix: string) =>
    labels.flatMap((each) => (each.startsWith(prefix) ? each.slice(prefix.length) : []));
  return { channels: under(channelLabel('')), tags: under(tagLabel('')), uid: under(uidLabel(''))[0] ?? null };
}
