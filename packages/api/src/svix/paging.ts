import type { Page } from '@hookseal/sender';
import { z } from 'zod';
import { oneOf } from '../v1/fields.js';

/** The most that the sender gives in one page. */
const SENDER_LIMIT = 200;

/** The query parameters of each of Svix's lists. */
export const listQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(250).default(50),
  iterator: z
    .string()
    .trim()
    .optional()
    .transform((iterator) => iterator || undefined),
});

export const order = oneOf(['ascending', 'descending']);

/** A boolean in a query. Clients write it as their language does, such as `True`. */
export const flag = z.stringbool({ error: 'must be true or false' });

/** A list in a query, joined by commas or with its name repeated. */
export const commaList = z
  .union([z.string(), z.array(z.string())])
  .transform((given) => [given].flat().flatMap((part) => part.split(',').map((item) => item.trim())));

interface SvixList<Item> {
  data: Item[];
  done: boolean;
  iterator: string | null;
  /** Always null: lists are read in one direction. */
  prevIterator: null;
}

export const listOf = <Item>(item: z.ZodType<Item>) =>
  z.object({ data: z.array(item), done: z.boolean(), iterator: z.string().nullable(), prevIterator: z.null() });

/** Reads one of Svix's pages, which can be longer than one of ours. */
export async function readList<Item, Shown>(
  { limit, iterator }: { limit: number; iterator?: string | undefined },
  read: (request: { cursor?: string; limit: number }) => Promise<Page<Item>>,
  show: (item: Item) => Shown,
): Promise<SvixList<Shown>> {
  let { items, nextCursor } = await read({ cursor: iterator, limit: Math.min(limit, SENDER_LIMIT) });
  if (nextCursor && limit > SENDER_LIMIT) {
    const rest = await read({ cursor: nextCursor, limit: limit - SENDER_LIMIT });
    [items, nextCursor] = [[...items, ...rest.items], rest.nextCursor];
  }
  return { data: items.map((item) => show(item)), done: nextCursor === null, iterator: nextCursor, prevIterator: null };
}
