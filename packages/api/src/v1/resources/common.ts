import { z } from 'zod';

// The schemas of the API's answers. The compiler checks each handler's result against its schema.

export const text = z.string();
export const time = z.date();
export const count = z.int().min(0);

export const listOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item) });
export const pageOf = <Item extends z.ZodType>(item: Item) => listOf(item).extend({ nextCursor: text.nullable() });

export const problem = z
  .object({
    type: text,
    title: text,
    status: count,
    code: text,
    detail: text,
    rule: text.optional(),
    issues: z.array(z.object({ path: z.array(text), message: text })).optional(),
  })
  .meta({ id: 'Problem' });
