import type { JsonSchema } from '../model/event-type.js';

/** Their values are data, in which `$ref` means nothing. */
const DATA = new Set(['const', 'enum', 'default', 'examples', 'example']);
/** Their keys are names, and not keywords. */
const BY_NAME = new Set([
  'properties',
  'patternProperties',
  '$defs',
  'definitions',
  'dependentSchemas',
  'dependencies',
]);
/** Stands for the address of a schema that has no `$id`. Nothing is fetched. */
const NOWHERE = 'schema:/';

const isObject = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null;
const step = (key: string) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

function resolve(reference: string, base: string): { resource: string; fragment: string } | undefined {
  try {
    const [resource = '', fragment = ''] = new URL(reference, base).href.split('#');
    return { resource, fragment: decodeURIComponent(fragment) };
  } catch {
    return undefined;
  }
}

const exists = (root: unknown, pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce((node, key) => (isObject(node) && Object.hasOwn(node, key) ? node[key] : undefined), root) !== undefined;

/**
 * A copy of a schema for the place `home` in a larger document. Each reference becomes a pointer from that document's
 * root, so two schemas' `$id`s and anchors cannot clash. One that leads outside the schema is dropped.
 */
export function embedSchema(schema: JsonSchema, home: string): JsonSchema {
  const copy = structuredClone(schema);
  const pointers = new Map([[`${NOWHERE}#`, '']]);
  const references: { node: JsonSchema; reference: string; base: string }[] = [];

  function visit(node: unknown, pointer: string, outerBase: string): void {
    if (!isObject(node)) return;
    const id = typeof node.$id === 'string' ? resolve(node.$id, outerBase) : undefined;
    const base = id?.resource ?? outerBase;
    for (const anchor of [id?.fragment, node.$anchor, node.$dynamicAnchor]) {
      if (typeof anchor === 'string') pointers.set(`${base}#${anchor}`, pointer);
    }
    const reference = node.$ref ?? node.$dynamicRef;
    if (typeof reference === 'string') references.push({ node, reference, base });
    for (const keyword of ['$id', '$anchor', '$dynamicAnchor', '$ref', '$dynamicRef']) delete node[keyword];
    for (const [key, value] of Object.entries(node)) {
      if (DATA.has(key) || !isObject(value)) continue;
      if (!BY_NAME.has(key)) visit(value, pointer + step(key), base);
      else for (const [name, each] of Object.entries(value)) visit(each, pointer + step(key) + step(name), base);
    }
  }
  visit(copy, '', NOWHERE);

  for (const { node, reference, base } of references) {
    const { resource, fragment = '' } = resolve(reference, base) ?? {};
    const [anchor, rest] = fragment.startsWith('/') ? ['', fragment] : [fragment, ''];
    const start = pointers.get(`${resource}#${anchor}`);
    if (start === undefined || !exists(copy, start + rest)) continue;
    // A name with half a surrogate pair cannot be written in a URL.
    if (!/\p{Cs}/u.test(start)) node.$ref = home + encodeURI(start + rest).replaceAll('#', '%23');
  }
  if (String(copy.$schema).includes('2020-12')) delete copy.$schema;
  return copy;
}
