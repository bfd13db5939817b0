import { randomUUID } from 'node:crypto';

/** 48 bits of time, so that an index on ids grows at one end, then 80 random bits. */
export function newId(prefix: 'msg' | 'ep' | 'key' | 'rpl' | 'app'): string {
  // randomUUID() draws on cached entropy; its first and last groups hold no version bits.
  const random = randomUUID();
  return `${prefix}_${Date.now().toString(16).padStart(12, '0')}${random.slice(0, 8)}${random.slice(24)}`;
}

export const isEndpointId = (text: string) => /^ep_[0-9a-f]{32}$/i.test(text);

/** A delivery is one event for one endpoint, so its id is derived and needs no index of its own. */
export function deliveryId(eventId: string, endpoint: number): string {
  return `dlv_${eventId.slice('msg_'.length)}_${endpoint}`;
}

export function parseDeliveryId(id: string): { eventId: string; endpoint: number } | undefined {
  const match = /^dlv_([0-9a-f]{32})_([1-9]\d{0,14})$/.exec(id);
  return match ? { eventId: `msg_${match[1]}`, endpoint: Number(match[2]) } : undefined;
}
