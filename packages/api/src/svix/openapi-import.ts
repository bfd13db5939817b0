import { z } from 'zod';
import type { SvixEventType } from './event-type.js';
import { isObject } from './message.js';
import { refuseField } from './refusals.js';

type Json = Record<string, unknown>;

/**
 * Each event type gets its own copy of the components that it uses, so without a limit a small document could expand
 * into a huge catalog.
 */
const MAX_VALUES_COPIED = 500_000;
const MAX_HOPS = 20;
/** The values of these keywords are data and not schemas, so a `$ref` inside them is not followed. */
const DATA = new Set(['const', 'enum', 'default', 'examples', 'example']);

const refuse = (message: string) => refuseField('spec', message);
const quoted = (text: string) => JSON.stringify(text.slice(0, 200));

export const specFields = { spec: z.record(z.string(), z.unknown()).nullish(), specRaw: z.string().nullish() };

export function readSpec({ spec, specRaw }: { spec?: Json | null; specRaw?: string | null }): Json {
  if ((spec == null) === (specRaw == null)) throw refuse('give exactly one of spec and specRaw.');
  if (spec) return spec;
  try {
    // trim() also removes a byte order mark.
    const parsed: unknown = JSON.parse(String(specRaw).trim());
    if (isObject(parsed)) return parsed;
  } catch {}
  throw refuseField('specRaw', 'is not a JSON object. YAML is not supported: convert the document to JSON.');
}

function lookUp(spec: Json, reference: string): unknown {
  if (!reference.startsWith('#/'))
    throw refuse(`the $ref ${quoted(reference)} leads outside. Bundle the document first.`);
  let node: unknown = spec;
  for (const part of reference.split('/').slice(1)) {
    const key = part.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
    const name = key.replaceAll('~1', '/').replaceAll('~0', '~');
    if (!Object.hasOwn(Object(node), name)) throw refuse(`the $ref ${quoted(reference)} leads nowhere.`);
    node = Object(node)[name];
  }
  return node;
}

/** Follows `$ref` from a node of the document until it reaches an object that is not a reference. */
function follow(spec: Json, start: unknown): Json {
  let node = start;
  for (let hops = 0; isObject(node) && typeof node.$ref === 'string'; hops++) {
    if (hops === MAX_HOPS) throw refuse(`the $ref ${quoted(node.$ref)} goes round in a circle.`);
    const { $ref, ...siblings } = node;
    const target = lookUp(spec, $ref as string);
    node = isObject(target) ? { ...target, ...siblings } : siblings;
  }
  return isObject(node) ? node : {};
}

/** Makes a schema self-contained, by copying everything that it refers to into its `definitions`. */
function bundle(spec: Json, schema: Json, budget: { left: number }): Json {
  const own = isObject(schema.definitions) ? schema.definitions : {};
  const [names, taken] = [new Map<string, string>(), new Set(Object.keys(own))];

  /** Whether a reference points into the schema itself. Generators often write these as if the schema were the whole document. */
  const isOwn = (reference: string) =>
    /^#(\/(\$defs|definitions)\/|[^/]|$)/.test(reference) && !spec.definitions && !spec.$defs;

  function nameOf(reference: string): string {
    if (!names.has(reference)) {
      const last = reference.slice(reference.lastIndexOf('/') + 1).replace(/[^\w.-]/g, '_');
      let name = last;
      for (let count = names.size; taken.has(name); count++) name = `${last}_${count}`;
      taken.add(name);
      names.set(reference, name);
    }
    return names.get(reference) as string;
  }

  function copy(node: unknown, depth: number, role: 'schema' | 'names' | 'data'): unknown {
    if (--budget.left < 0) throw refuse(`its schemas come to over ${MAX_VALUES_COPIED} values. Import it in parts.`);
    if (depth > 100) throw refuse('a schema is nested more than 100 levels deep.');
    if (Array.isArray(node)) return node.map((each) => copy(each, depth + 1, role));
    if (!isObject(node)) return node;
    const members = Object.entries(node).map(([key, value]) => {
      if (role !== 'schema') return [key, copy(value, depth + 1, role === 'names' ? 'schema' : 'data')];
      if (key === '$ref' && typeof value === 'string')
        return [key, isOwn(value) ? value : `#/definitions/${nameOf(value)}`];
      return [key, copy(value, depth + 1, DATA.has(key) ? 'data' : key === 'properties' ? 'names' : 'schema')];
    });
    return Object.fromEntries(members);
  }

  const root = copy(schema, 0, 'schema') as Json;
  const definitions: [string, unknown][] = [];
  // Copying a definition can add more names to the map, and this loop visits those too.
  for (const [reference, name] of names) definitions.push([name, copy(lookUp(spec, reference), 0, 'schema')]);
  if (definitions.length > 0) root.definitions = { ...Object(root.definitions), ...Object.fromEntries(definitions) };
  return root;
}

/** The event types in a document's `webhooks` or `x-webhooks`, not yet checked. */
export function eventTypesIn(spec: Json): Record<keyof SvixEventType, unknown>[] {
  const webhooks = spec.webhooks ?? spec['x-webhooks'];
  if (!isObject(webhooks) || Object.keys(webhooks).length === 0) throw refuse('has no webhooks or x-webhooks.');
  const budget = { left: MAX_VALUES_COPIED };
  return Object.entries(webhooks).map(([key, item]) => {
    const operation = follow(spec, item).post;
    if (!isObject(operation)) throw refuse(`the webhook ${quoted(key)} has no post operation.`);
    const content = Object.entries(Object(follow(spec, operation.requestBody).content));
    const media = follow(spec, content.find(([mediaType]) => /[/+]json\b/i.test(mediaType))?.[1]);
    const named = Object.values(Object(media.examples)).map((example) => follow(spec, example).value);
    const examples = [media.example, ...named].filter((example) => example !== undefined);
    const schema = { ...follow(spec, media.schema), ...(examples.length > 0 && { examples }) };
    return {
      name: operation.operationId ?? key,
      description: operation.description ?? operation.summary ?? '',
      archived: false,
      deprecated: operation.deprecated ?? false,
      schemas: Object.keys(schema).length > 0 ? { 1: bundle(spec, schema, budget) } : null,
      groupName: operation['x-svix-group-name'],
      featureFlags: operation['x-svix-feature-flags'],
      featureFlag: operation['x-svix-feature-flag'],
    };
  });
}
