// Replaces the parts of Ajv that a payload could keep busy for minutes, or that get decimals wrong.
import type { Ajv, CodeKeywordDefinition } from 'ajv';

const REFERENCES = ['$ref', '$dynamicRef', '$recursiveRef'];

/** The same text for equal JSON values, whatever the order of their members. */
function canonical(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  return `{${Object.entries(value)
    .map(([key, each]) => `${JSON.stringify(key)}:${canonical(each)}`)
    .sort()}}`;
}

/** In binary, 19.99 / 0.01 is not quite whole. */
function isMultiple(step: number, value: number): boolean {
  if (Number.isInteger(step)) return value % step === 0;
  const times = value / step;
  return Math.abs(times - Math.round(times)) <= 2 * Number.EPSILON * Math.abs(times);
}

/** `onReference` is called whenever a check follows a reference, which is the only way in which it can recurse. */
export function mendKeywords(ajv: Ajv, { _ }: Pick<typeof import('ajv'), '_'>, onReference: () => void): void {
  // Ajv's own `uniqueItems` compares every pair of items, which takes quadratic time.
  ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    error: { message: 'must NOT have duplicate items' },
    validate: (isOn: boolean, items: unknown[]) => !isOn || new Set(items.map(canonical)).size === items.length,
  });
  ajv.removeKeyword('multipleOf').addKeyword({
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    error: { message: ({ schema }) => `must be multiple of ${schema}` },
    validate: isMultiple,
  });
  // The pattern of ajv-formats takes quadratic time.
  ajv.addFormat('url', (text) => /^(?:https?|ftp):\/\/\S+$/i.test(text) && URL.parse(text) !== null);
  for (const keyword of REFERENCES) {
    // The definition is changed in place, which is safe because each instance has its own copy. Adding the keyword again
    // would change the order of the checks.
    const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition | false;
    if (!definition) continue;
    const { code } = definition;
    definition.code = (context, type) => {
      context.gen.code(_`${context.gen.scopeValue('func', { ref: onReference })}()`);
      code(context, type);
    };
  }
}
