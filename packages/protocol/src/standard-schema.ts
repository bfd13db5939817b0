import type { StandardSchemaV1 } from '@standard-schema/spec';

/** A Standard Schema, as zod, Valibot and ArkType make. Its output comes first, since most uses name only that. */
export type StandardSchema<Output = unknown, Input = unknown> = StandardSchemaV1<Input, Output>;

/** What a schema's `validate` gives: the output, or the issues. */
export type SchemaResult<Output> = StandardSchemaV1.Result<Output>;

/** A place where a value does not fit its schema. */
export type SchemaIssue = Pick<StandardSchemaV1.Issue, 'path'>;

const MAX_ISSUES_NAMED = 5;

/** Whether a value implements Standard Schema, as the schemas of zod, Valibot and ArkType do. */
export function isStandardSchema(value: unknown): value is StandardSchema {
  return typeof (value as StandardSchema | undefined)?.['~standard']?.validate === 'function';
}

/** Names the places where a value failed its schema. It leaves out the messages, since some libraries quote the value. */
export function placesOf(issues: readonly SchemaIssue[], root: string): string {
  const places = issues.slice(0, MAX_ISSUES_NAMED).map(({ path = [] }) => {
    const keys = Array.from(path.slice(0, 10), (step) => String(typeof step === 'object' ? step.key : step));
    // A key can be the payload's own data, such as an email address, unless it looks like a field's name.
    return [root, ...keys.map((key) => (/^\w{1,40}$/.test(key) ? key : '*'))].join('.');
  });
  return [...new Set(places)].join(', ');
}
