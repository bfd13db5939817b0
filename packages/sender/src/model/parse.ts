import type { z } from 'zod';
import { refusal, type SenderErrorCode } from './errors.js';
import { issuesOf } from './issues.js';

/** Validates what a caller passed to `what`. The error's message names the first field at fault, and `issues` the rest. */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code: SenderErrorCode,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw refusal(what, issuesOf(result.error), code);
}
