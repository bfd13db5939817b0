interface Issue {
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type SchemaResult<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A Standard Schema, as zod, Valibot and ArkType make. */
export interface StandardSchema<Output = unknown, Input = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult<NoInfer<Output>> | Promise<SchemaResult<NoInfer<Output>>>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

const MAX_ISSUES_NAMED = 5;

export function isStandardSchema(value: unknown): value is StandardSchema {
  return typeof (value as StandardSchema | undefined)?.['~standard']?.validate === 'function';
}

/** Where a value failed its schema, and not how: some libraries quote the value in their message. */
export function placesOf(issues: readonly Issue[], root: string): string {
  const places = issues.slice(0, MAX_ISSUES_NAMED).map(({ path = [] }) => {
    const keys = Array.from(path.slice(0, 10), (step) => String(typeof step === 'object' ? step.key : step));
    // A key can be the payload's own data, such as an email address, unless it looks like a field's name.
    return [root, ...keys.map((key) => (/^\w{1,40}$/.test(key) ? key : '*'))].join('.');
  });
  return [...new Set(places)].join(', ');
}
