import { isStandardSchema, placesOf, type SchemaResult, type StandardSchema } from '@hookseal/protocol';
import { z } from 'zod';
import { SenderError } from '../model/errors.js';
import { eventType } from '../model/fields.js';
import type { CheckedEvent, EventOf } from './event.js';

/** The event types that a sender may send, each with the Standard Schema of its `data`. */
export type EventCatalog = Record<string, StandardSchema>;

type DataOf<Schema> = Schema extends StandardSchema<unknown, infer Input> ? Input : unknown;

/** What `send()` takes. With a catalog, `type` is one of its names and `data` fits that schema. */
export type EventInput<Catalog extends EventCatalog = EventCatalog> = {
  [Type in keyof Catalog & string]: EventOf<Type, DataOf<Catalog[Type]>>;
}[keyof Catalog & string];

export const eventCatalog = z
  .record(eventType, z.custom<StandardSchema>(isStandardSchema, "must be a Standard Schema, such as zod's"))
  .transform((catalog) => Object.entries(catalog))
  .refine(
    (entries) => new Set(entries.map(([type]) => type.toLowerCase())).size === entries.length,
    'names a type twice',
  )
  .transform((entries) => new Map(entries.map(([type, schema]) => [type.toLowerCase(), { type, schema }])))
  .optional();

export type KnownTypes = z.output<typeof eventCatalog>;

/** The event with the catalog's spelling of its type, and the schema's output as its `data`. */
export function conform(catalog: KnownTypes, event: CheckedEvent, what: string): CheckedEvent | Promise<CheckedEvent> {
  if (!catalog) return event;
  const entry = catalog.get(event.type.toLowerCase());
  if (!entry) throw new SenderError('invalid_input', `${what}: the type ${event.type} is not in the sender's catalog.`);
  const { type, schema } = entry;
  if (event.body !== undefined) return { ...event, type };

  function accept(result: SchemaResult<unknown>): CheckedEvent {
    if (!result.issues) return { ...event, type, data: result.value };
    const places = placesOf(result.issues, 'data');
    throw new SenderError('invalid_input', `${what}: the data does not fit the schema of ${type} at ${places}.`);
  }
  const result = schema['~standard'].validate(event.json === undefined ? event.data : JSON.parse(event.json));
  return result instanceof Promise ? result.then(accept) : accept(result);
}
