import { listAt, textAt, valueAt } from '../payload-path.js';
import type { BatchItem } from '../provider.js';

type Fields = Record<string, unknown>;
type Item = Omit<BatchItem, 'parent'>;

/**
 * A Messenger or Instagram event does not name the subscription field that it belongs to, so the field is inferred from
 * the event's members.
 */
const MESSAGING_FIELDS: Record<string, string> = {
  message: 'messages',
  message_edit: 'message_edits',
  delivery: 'message_deliveries',
  read: 'message_reads',
  reaction: 'message_reactions',
  postback: 'messaging_postbacks',
  optin: 'messaging_optins',
  referral: 'messaging_referrals',
  account_linking: 'messaging_account_linking',
  game_play: 'messaging_game_plays',
  messaging_feedback: 'messaging_feedback',
  pass_thread_control: 'messaging_handovers',
  take_thread_control: 'messaging_handovers',
  request_thread_control: 'messaging_handovers',
  app_roles: 'messaging_handovers',
  policy_enforcement: 'messaging_policy_enforcement',
  'policy-enforcement': 'messaging_policy_enforcement',
};
const INSTAGRAM_FIELDS: Record<string, string> = {
  message_edits: 'message_edit',
  message_reads: 'messaging_seen',
  messaging_referrals: 'messaging_referral',
  messaging_handovers: 'messaging_handover',
};
/** One WhatsApp change can hold several of each of these. */
const WHATSAPP_LISTS = ['messages', 'statuses'];

/** The events in a request from Meta, which groups them in entries: one for each page, account or user. */
export function metaItems(payload: unknown): BatchItem[] | undefined {
  return listAt(payload, ['entry'])?.flatMap((entry) => {
    const parent = { object: textAt(payload, ['object']), id: valueAt(entry, ['id']), time: valueAt(entry, ['time']) };
    const each = (name: string) => listAt(entry, [name]) ?? [];
    const changes = listAt(entry, ['changes']) ?? each('changed_fields').map((field) => ({ field }));
    const items = [
      ...changes.flatMap((change) => changeItems(change, parent.time)),
      ...each('messaging').map((event) => messagingItem(event, fieldOf(event, parent.object))),
      ...each('standby').map((event) => messagingItem(event, 'standby')),
    ];
    if (items.length === 0) items.push(changeItem(entry, parent.time, parent.object));
    const owner = [parent.object, parent.id];
    return items.map((item) => ({ ...item, parent, key: item.key && [owner, ...item.key] }));
  });
}

/** A change with no time gets no key: it has no id either, and the same change can really happen twice. */
function changeItem(change: unknown, time: unknown, fallbackType?: string): Item {
  const type = textAt(change, ['field']) ?? fallbackType;
  return { type, payload: change, key: time === undefined ? undefined : [{ time, change }] };
}

function changeItems(change: unknown, time: unknown): Item[] {
  const value: Fields = Object(valueAt(change, ['value']));
  const shared = Object.fromEntries(Object.entries(value).filter(([name]) => !WHATSAPP_LISTS.includes(name)));
  const type = textAt(change, ['field']);
  const items = WHATSAPP_LISTS.flatMap((name) =>
    (listAt(value, [name]) ?? []).map((one): Item => {
      const id = textAt(one, ['id']);
      const payload = { ...(change as Fields), value: { ...shared, [name]: [one] } };
      // The id alone is not enough. WhatsApp uses one id for every status of a message, and for both a placeholder and
      // the content that follows it.
      const detail = name === 'messages' ? [type ?? '', textAt(one, ['type']) ?? ''] : [one as object];
      return { id, type, payload, key: id === undefined ? undefined : [name, id, ...detail] };
    }),
  );
  return items.length > 0 ? items : [changeItem(change, time)];
}

function fieldOf(event: unknown, object: string | undefined): string {
  if (valueAt(event, ['message', 'is_echo'])) return 'message_echoes';
  const field = Object.entries(MESSAGING_FIELDS).find(([member]) => member in Object(event))?.[1] ?? 'messaging';
  return (object === 'instagram' && INSTAGRAM_FIELDS[field]) || field;
}

function messagingItem(event: unknown, type: string): Item {
  const id = textAt(event, ['message', 'mid']);
  const isDistinct = id !== undefined || valueAt(event, ['timestamp']) !== undefined;
  return { id, type, payload: event, key: isDistinct ? [type, event as object] : undefined };
}
