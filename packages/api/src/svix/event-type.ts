import type { EventType, EventTypeInput, Principal } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';

const jsonObject = z.record(z.string(), z.unknown(), 'must be a JSON object');

/**
 * An event type in Svix's JSON. Other fields, such as an answer's dates, are dropped. Request bodies use the strict
 * form of this schema.
 */
export const svixEventType = z.object({
  name: fields.eventType,
  description: z.string(),
  archived: z.boolean().nullish(),
  deprecated: z.boolean().nullish(),
  /** The schemas, by version. */
  schemas: z.record(fields.name, jsonObject).nullish(),
  groupName: fields.text(256).nullish(),
  featureFlags: z.array(fields.text(256)).max(100).nullish(),
  featureFlag: fields.text(256).nullish(),
});

export type SvixEventType = z.input<typeof svixEventType>;

/** As in our own API, a hidden type is shown only to those who manage the catalog. */
export const isShownTo = ({ kind, scopes }: Principal, { hidden }: EventType) =>
  !hidden || kind === 'admin' || scopes.includes('catalog:write');

/**
 * The fields that only Svix has, which a catalog entry keeps in `extensions.svix`. Our own API can put any JSON there,
 * and JSON of another shape is read as empty.
 */
const kept = svixEventType
  .pick({ archived: true, groupName: true, featureFlags: true })
  .extend({ version: z.string().optional(), olderSchemas: svixEventType.shape.schemas })
  .catch({});

/**
 * The catalog's entry for one of Svix's event types. Its schema is the highest version. Svix never checked an event
 * against it, so it may be wrong or not compile, and it is kept as documentation only.
 */
export function fromSvixEventType(json: unknown): EventTypeInput {
  const { name, description, archived, deprecated, schemas, groupName, ...flags } = svixEventType.parse(json);
  const featureFlags = flags.featureFlags ?? (flags.featureFlag ? [flags.featureFlag] : null);
  const versions = Object.entries(schemas ?? {}).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const [version, schema = null] = versions.pop() ?? [];
  return {
    type: name,
    description,
    schema,
    enforced: false,
    hidden: Boolean(archived || featureFlags?.length),
    deprecated: deprecated ?? false,
    extensions: { svix: { archived, groupName, featureFlags, version, olderSchemas: Object.fromEntries(versions) } },
  };
}

export function toSvixEventType({
  type,
  description,
  schema,
  deprecated,
  extensions,
  createdAt,
  updatedAt,
}: EventType) {
  const { archived, groupName = null, featureFlags = null, version = '1', olderSchemas } = kept.parse(extensions.svix);
  return {
    name: type,
    description,
    archived: archived ?? false,
    deprecated,
    schemas: schema && { ...olderSchemas, [version]: schema },
    groupName,
    featureFlags,
    featureFlag: featureFlags?.[0] ?? null,
    createdAt,
    updatedAt,
  };
}
