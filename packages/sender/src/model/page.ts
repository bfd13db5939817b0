import { z } from 'zod';

export interface Page<Item> {
  items: Item[];
  /** Pass it as `cursor` for the next page. Null on the last. */
  nextCursor: string | null;
}

/** Which page of a list to give. */
export interface PageInput {
  /** The `nextCursor` of the page before. */
  cursor?: string | null | undefined;
  /** Up to 200. Default: 50. */
  limit?: number | undefined;
}

/** Row numbers, in the order that a list sorts by. */
export type Position = [number, number];

export interface PageRequest {
  cursor?: Position;
  limit: number;
}

export const pageFields = {
  cursor: z
    .string()
    .trim()
    .regex(/^[0-9a-z]{1,10}-[0-9a-z]{1,10}$/, 'must be the nextCursor of an earlier page')
    .transform((cursor) => cursor.split('-').map((part) => Number.parseInt(part, 36)) as Position)
    .nullish()
    .transform((position) => position ?? undefined),
  limit: z.int().min(1).max(200).default(50),
};

export const toCursor = (position: Position) => position.map((part) => part.toString(36)).join('-');

/** `rows` were read with one more than `limit`, which tells whether another page follows. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  position: (row: Row) => Position,
  toItem: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(toItem), nextCursor: last ? toCursor(position(last)) : null };
}

export const toDate = (epochMs: number | null): Date | null => (epochMs === null ? null : new Date(epochMs));
