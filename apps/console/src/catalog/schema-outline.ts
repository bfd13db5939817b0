const MAX_DEPTH = 12;
const MAX_ROWS = 400;

type Schema = Record<string, unknown>;
const isSchema = (value: unknown): value is Schema => typeof value === 'object' && value !== null;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const RULES = {
  const: 'Always',
  enum: 'One of',
  default: 'Default',
  format: 'Format',
  pattern: 'Pattern',
  minimum: 'At least',
  exclusiveMinimum: 'More than',
  maximum: 'At most',
  exclusiveMaximum: 'Less than',
  minLength: 'Least length',
  maxLength: 'Greatest length',
  minItems: 'Fewest items',
  maxItems: 'Most items',
};

export interface Row {
  name: string;
  kind: string;
  isRequired: boolean;
  notes: string[];
  rows: Row[];
}

function resolve(root: Schema, reference: unknown): Schema {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return {};
  const steps = reference.split('/').slice(1);
  const target = steps.reduce<unknown>(
    (at, step) => (isSchema(at) ? at[step.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined),
    root,
  );
  return isSchema(target) ? target : {};
}

function partsOf(schema: Schema): [name: string, schema: unknown][] {
  const numbered = (word: string, list: unknown) =>
    listOf(list).map((each, at): [string, unknown] => [`(${word} ${at + 1})`, each]);
  const single = (name: string, part: unknown): [string, unknown][] =>
    isSchema(part) && !Array.isArray(part) ? [[name, part]] : [];
  return [
    ...Object.entries(isSchema(schema.properties) ? schema.properties : {}),
    ...single('(any other field)', schema.additionalProperties),
    ...numbered('item', schema.prefixItems ?? schema.items),
    ...single('(each item)', schema.items),
    ...numbered('choice', schema.oneOf ?? schema.anyOf),
    ...numbered('part', schema.allOf),
  ];
}

function kindOf(schema: Schema): string {
  const kinds = [schema.type].flat().filter((kind) => typeof kind === 'string');
  if (kinds.length > 0) return kinds.join(' or ');
  if (schema.oneOf ?? schema.anyOf) return 'one of these';
  return schema.allOf ? 'all of these' : schema.properties ? 'object' : '';
}

/**
 * Turns a schema into rows, with a bound on their depth and number. A schema that is not enforced can hold anything,
 * and its references can loop or multiply.
 */
export function outlineOf(root: Schema): Row {
  let room = MAX_ROWS;
  function rowOf(name: string, given: unknown, isRequired: boolean, within: unknown[]): Row {
    const own = isSchema(given) ? given : {};
    const schema = { ...resolve(root, own.$ref), ...own };
    const notes = Object.entries(RULES).flatMap(([keyword, words]) =>
      keyword in schema ? `${words}: ${JSON.stringify(schema[keyword])}` : [],
    );
    if (typeof schema.description === 'string') notes.unshift(schema.description);
    if (schema.deprecated === true) notes.push('Deprecated');
    const repeats = own.$ref !== undefined && within.includes(own.$ref);
    const all = repeats ? [] : partsOf(schema);
    const parts = within.length < MAX_DEPTH ? all.slice(0, room) : [];
    room -= parts.length;
    if (repeats) notes.push('Has the same fields as above');
    if (parts.length < all.length) notes.push('The raw schema has more');
    const required = listOf(schema.required);
    const rows = parts.map(([part, each]) => rowOf(part, each, required.includes(part), [...within, own.$ref]));
    return { name, kind: given === false ? 'not allowed' : kindOf(schema), isRequired, notes, rows };
  }
  return rowOf('data', root, false, ['#']);
}
