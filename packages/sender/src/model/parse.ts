import type { z } from 'zod';
import { SenderError, type SenderErrorCode } from './errors.js';

/** Validates what a caller passed to `what`, naming the first field at fault. */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code: SenderErrorCode,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  // An unknown key is quoted in the message, and may be any text of any length.
  const message = `${what}: ${field}${issue?.message}`.slice(0, 400).replace(/\p{Cc}/gu, '\uFFFD');
  throw new SenderError(code, message);
}
