import { z } from 'zod';
import { SenderError } from '../../model/errors.js';
import type { Receipt } from '../../store/records/pull-rows.js';

/** The most events in one read, and so the most receipts in one answer. */
export const MAX_EVENTS = 1000;

export const receiptText = ({ event, endpoint, number, revision }: Receipt) =>
  `rcpt_${endpoint}_${event}_${number}_${revision}`;

export const receipts = z
  .array(
    z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^rcpt(_\d{1,15}){2}(_\d{1,9}){2}$/, 'must be the receipt of an event that was read, and not its id'),
  )
  .max(MAX_EVENTS)
  .readonly();

/** Parses receipts into a map by their text, so that repeats count once. */
export function readReceipts(texts: readonly string[], ownEndpoint: number): Map<string, Receipt> {
  return new Map(
    texts.map((text) => {
      const [endpoint, event, number, revision] = text.split('_').slice(1).map(Number) as [
        number,
        number,
        number,
        number,
      ];
      if (endpoint === ownEndpoint) return [text, { endpoint, event, number, revision }];
      throw new SenderError('invalid_input', 'receipts: one is from another endpoint. Answer where it was read.');
    }),
  );
}
