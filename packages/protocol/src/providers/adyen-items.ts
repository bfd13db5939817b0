import { listAt, textAt, valueAt } from '../payload-path.js';
import { malformedProof } from '../proof-in-body.js';
import type { BatchItem } from '../provider.js';

const SIGNED_FIELDS = [
  'pspReference',
  'originalReference',
  'merchantAccountCode',
  'merchantReference',
  'amount.value',
  'amount.currency',
  'eventCode',
  'success',
];

/** The items of a standard webhook. Undefined for any other kind. */
export function notificationsIn(payload: unknown): unknown[] | undefined {
  return listAt(payload, ['notificationItems'])?.map((item) => valueAt(item, ['NotificationRequestItem']));
}

const signedValues = (item: unknown) => SIGNED_FIELDS.map((field) => valueAt(item, field.split('.')) ?? '');

/** The text that an item's signature covers. It refuses an item if different values could give the same text. */
export function signedText(item: unknown): string {
  const values = signedValues(item);
  // These fields may hold a colon. For a report, `pspReference` is the name of its file.
  const freeText = ['merchantReference', textAt(item, ['eventCode']) === 'REPORT_AVAILABLE' && 'pspReference'];
  SIGNED_FIELDS.forEach((field, index) => {
    const value = values[index];
    const isPlain = typeof value === 'string' || typeof value === 'boolean' || Number.isSafeInteger(value);
    // Adyen joins the values with colons, and does not escape a colon inside a value.
    if (isPlain && (freeText.includes(field) || !String(value).includes(':'))) return;
    throw malformedProof(field, 'one value, with no colon in it');
  });
  // With a plain word at its end, the text is never JSON. So the signature of a whole body cannot pass for that of an
  // item.
  if (!/^\w*$/.test(String(values.at(-1)))) throw malformedProof('success', '"true" or "false"');
  return values.join(':');
}

export function adyenItems(payload: unknown): BatchItem[] | undefined {
  return notificationsIn(payload)?.map((item) => {
    const id = textAt(item, ['pspReference']);
    // The key has only the signed fields. Adyen says that the others can differ in a duplicate.
    const key = id === undefined ? undefined : [signedValues(item).map(String)];
    return { id, type: textAt(item, ['eventCode']), payload: item, key };
  });
}
