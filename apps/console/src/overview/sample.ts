const MAX_VALUES = 200;
const MAX_LENGTH = 100;
const BY_FORMAT = new Map([
  ['date-time', '2030-01-01T00:00:00Z'],
  ['date', '2030-01-01'],
  ['email', 'ada@example.com'],
  ['uri', 'https://example.com/'],
  ['uuid', '00000000-0000-4000-8000-000000000000'],
]);

/** Makes the smallest value that fits a JSON Schema's usual keywords. It ignores `pattern`. */
export function sampleOf(root: Record<string, unknown>): unknown {
  let room = MAX_VALUES;
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const size = (least: unknown) => Math.min(Number(least) || 0, MAX_LENGTH);
  const lookUp = (ref: string) =>
    ref
      .split('/')
      .slice(1)
      .reduce<unknown>((at, name) => Object(at)[name], root);

  function sample(given: unknown): unknown {
    if (room-- <= 0) return null;
    const schema: Record<string, unknown> = Object(given);
    if ('const' in schema) return schema.const;
    const offered = [...list(schema.examples), ...list(schema.enum)];
    if (offered.length > 0) return offered[0];
    if (typeof schema.$ref === 'string') return sample(lookUp(schema.$ref));
    if (schema.allOf) return Object.assign({}, ...[{ ...schema, allOf: null }, ...list(schema.allOf)].map(sample));
    const [choice] = list(schema.oneOf ?? schema.anyOf);
    if (choice && !schema.properties) return sample(choice);
    const [type] = [schema.type].flat();
    if (type === 'null') return null;
    if (type === 'boolean') return true;
    if (type === 'array') return Array.from({ length: size(schema.minItems) }, () => sample(schema.items));
    if (type === 'string') {
      const text = 'example'.padEnd(size(schema.minLength), 'x').slice(0, Number(schema.maxLength ?? MAX_LENGTH));
      return BY_FORMAT.get(String(schema.format)) ?? text;
    }
    if (type === 'number' || type === 'integer') {
      const least = Math.max(1, Number(schema.minimum ?? 1), Number(schema.exclusiveMinimum ?? 0) + 1);
      return Math.min(least, Number(schema.maximum ?? least));
    }
    const names = list(schema.required).map(String);
    return Object.fromEntries(names.map((name) => [name, sample(Object(schema.properties)[name])]));
  }
  return sample(root);
}
