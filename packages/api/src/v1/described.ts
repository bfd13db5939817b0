import type { z } from 'zod';

/** Adds descriptions for the OpenAPI document to some fields of one of the sender's schemas. */
export function described<Schema extends z.ZodObject>(
  schema: Schema,
  descriptions: Partial<Record<keyof Schema['shape'], string>>,
): Schema {
  const fields = Object.entries(descriptions).map(([name, words]) => [name, schema.shape[name].describe(words)]);
  return schema.extend(Object.fromEntries(fields)) as z.ZodObject as Schema;
}
