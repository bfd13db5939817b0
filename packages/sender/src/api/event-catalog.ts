import { isStandardSchema, placesOf, type SchemaResult, type StandardSchema } from '@hookseal/protocol';
import { z } from 'zod';
import { type InputIssue, refusal, SenderError } from '../model/errors.js';
import { describing, type EventType, type JsonSchema, jsonObject } from '../model/event-type.js';
import { eventType } from '../model/fields.js';
import type { CheckedEvent, EventOf } from './event.js';
import { masked } from './json-schema.js';
import { serialise } from './serialise.js';

/** An event type in the `catalog` option, with more than its schema. */
export interface CatalogEntry {
  /** The Standard Schema of its `data`. */
  schema: StandardSchema;
  /** What tenants are shown of `data`. Default: the JSON Schema that `schema` gives, if its library can. */
  jsonSchema?: JsonSchema;
  /** What the event means, in words for tenants. */
  description?: string;
  /** Up to 20, each as you would pass it to `send()` as `data`. */
  examples?: readonly unknown[];
  /** Tenants are not shown it. */
  hidden?: boolean;
  /** Marks the type as deprecated where tenants are shown it. */
  deprecated?: boolean;
}

/** The event types that a sender may send, each with the Standard Schema of its `data`. */
export type EventCatalog = Record<string, StandardSchema | CatalogEntry>;

/** The `data` that an entry of the catalog takes. */
export type DataOf<Entry> =
  Entry extends StandardSchema<unknown, infer Input>
    ? Input
    : Entry extends { schema: StandardSchema<unknown, infer Input> }
      ? Input
      : unknown;

/** What `send()` takes. With a catalog, `type` is one of its names and `data` fits that schema. */
export type EventInput<Catalog extends EventCatalog = EventCatalog> = {
  [Type in keyof Catalog & string]: EventOf<Type, DataOf<Catalog[Type]>>;
}[keyof Catalog & string];

const STANDARD = "must be a Standard Schema, such as zod's";

const codeEntry = z
  .custom<EventCatalog[string]>(
    (entry) => isStandardSchema(entry) || Object(entry).schema !== undefined,
    `${STANDARD}, or { schema }`,
  )
  .transform((entry): unknown => (isStandardSchema(entry) ? { schema: entry } : entry))
  .pipe(
    z.strictObject({
      schema: z.custom<StandardSchema>(isStandardSchema, STANDARD),
      jsonSchema: jsonObject.optional(),
      ...describing,
    }),
  );

export type CodeEntry = z.output<typeof codeEntry> & { type: string };

export const eventCatalog = z
  .record(eventType, codeEntry)
  .transform((catalog) => Object.entries(catalog).map(([type, entry]): CodeEntry => ({ type, ...entry })))
  .refine(
    (entries) => new Set(entries.map(({ type }) => type.toLowerCase())).size === entries.length,
    'names a type twice',
  )
  .transform((entries) => new Map(entries.map((entry) => [entry.type.toLowerCase(), entry])))
  .optional();

export type KnownTypes = z.output<typeof eventCatalog>;

const derived = new WeakMap<StandardSchema, JsonSchema | null>();

/** The JSON Schema of the schema's output, which is what receivers get. Null where the schema's library cannot give one. */
export function jsonSchemaOf({ schema, jsonSchema }: CodeEntry): JsonSchema | null {
  if (jsonSchema) return jsonSchema;
  if (!derived.has(schema)) {
    try {
      // Without this, zod refuses the whole schema if it has a single Date in it.
      const libraryOptions = Object(schema['~standard']).vendor === 'zod' ? { unrepresentable: 'any' } : undefined;
      const made = Object(schema['~standard']).jsonSchema.output({ target: 'draft-2020-12', libraryOptions });
      derived.set(schema, JSON.parse(JSON.stringify(made)));
    } catch {
      derived.set(schema, null);
    }
  }
  return derived.get(schema) ?? null;
}

/** An entry's examples as receivers would get them. It throws at once, unless the schema is asynchronous. */
export function examplesOf({ type, schema, examples }: CodeEntry): Promise<unknown[]> {
  const outputs = examples.map((example, index) => {
    function accept(result: SchemaResult<unknown>): unknown {
      if (!result.issues) return JSON.parse(serialise(result.value, `createSender(): an example of ${type}`));
      const message = `does not fit the schema at ${placesOf(result.issues, 'data')}`;
      throw refusal('createSender()', [{ path: ['catalog', type, 'examples', index], message }], 'invalid_option');
    }
    const result = schema['~standard'].validate(example);
    if (!(result instanceof Promise)) return accept(result);
    const output = result.then(accept);
    // If a later example throws, no one awaits this one.
    output.catch(() => {});
    return output;
  });
  return Promise.all(outputs);
}

export function shownEntry(entry: CodeEntry, examples: unknown[], since: number): EventType {
  const { type, description, hidden, deprecated } = entry;
  const fixed = { enforced: true, metadata: {}, extensions: {}, source: 'code', revision: 0 } as const;
  const [createdAt, updatedAt] = [new Date(since), new Date(since)];
  return {
    type,
    description,
    schema: jsonSchemaOf(entry),
    examples,
    hidden,
    deprecated,
    ...fixed,
    createdAt,
    updatedAt,
  };
}

export const mismatch = (message: string, issues: InputIssue[]) =>
  new SenderError('invalid_input', message, { rule: 'schema_mismatch', issues });

/** The event with the catalog's spelling of its type, and the schema's output as its `data`. */
export function conform(
  { type, schema }: CodeEntry,
  event: CheckedEvent,
  what: string,
): CheckedEvent | Promise<CheckedEvent> {
  if (event.body !== undefined) return { ...event, type };

  function accept(result: SchemaResult<unknown>): CheckedEvent {
    if (!result.issues) return { ...event, type, data: result.value };
    const places = placesOf(result.issues, 'data');
    const issues = result.issues.slice(0, 10).map(({ path = [] }) => ({
      path: ['data', ...masked(Array.from(path, (step) => (typeof step === 'object' ? step.key : step)))],
      message: `does not fit the schema of ${type}`,
    }));
    throw mismatch(`${what}: the data does not fit the schema of ${type} at ${places}.`, issues);
  }
  const result = schema['~standard'].validate(event.json === undefined ? event.data : JSON.parse(event.json));
  return result instanceof Promise ? result.then(accept) : accept(result);
}
