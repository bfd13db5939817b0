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

/** A type with each field marked as optional or required, at any depth, so that a missing optional field shows too. */
type Shape<Type> = Type extends Uint8Array
  ? Uint8Array
  : Type extends Date | AbortSignal | ((...args: never[]) => unknown)
    ? Type
    : Type extends readonly (infer Item)[]
      ? Shape<Item>[]
      : Type extends object
        ? { [Key in keyof Type]-?: [object extends Pick<Type, Key> ? 'optional' : 'required', Shape<Type[Key]>] }
        : Type;

type Same<A, B> = [A, B] extends [B, A] ? true : false;

type FieldsThatDiffer<A, B, Key = keyof A | keyof B> = Key extends keyof A & keyof B
  ? Same<A[Key], B[Key]> extends true
    ? never
    : Key
  : Key;

/**
 * `true` if a public interface says exactly what its schema takes, and otherwise the names of the fields that differ.
 * The interfaces are written by hand, so that users see comments and no zod. This check keeps them right:
 *
 * @example
 * true satisfies Describes<Reference, typeof reference>;
 */
export type Describes<Input, Schema extends z.ZodType> =
  FieldsThatDiffer<Shape<Input>, Shape<NonNullable<z.input<Schema>>>> extends infer Fields
    ? [Fields] extends [never]
      ? true
      : Fields
    : never;
