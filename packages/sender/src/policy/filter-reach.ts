import { matches } from './filter.js';
import type { Condition } from './filter-syntax.js';

/** The words of JSON Schema that are understood here. A schema that is `false` allows only absence. */
export type Shape =
  | boolean
  | {
      type?: string | string[];
      /** OpenAPI 3.0's way to allow null, which Ajv honours. */
      nullable?: boolean;
      const?: unknown;
      enum?: unknown[];
      anyOf?: Shape[];
      oneOf?: Shape[];
      items?: Shape;
      prefixItems?: unknown;
      properties?: Record<string, Shape>;
      patternProperties?: unknown;
      additionalProperties?: Shape;
    };

const kindOf = (value: unknown) => (value === null ? 'null' : typeof value);

/** False only if no value of this shape can match. What the schema leaves open, or says in other words, might. */
export function canMatch(condition: Condition, shape: Shape): boolean {
  if (shape === true || matches(condition, undefined)) return true;
  if (shape === false) return false;
  if (shape.nullable && matches(condition, null)) return true;
  const values = 'const' in shape ? [shape.const] : shape.enum;
  if (values) return values.some((value) => matches(condition, value));
  const alternatives = shape.anyOf ?? shape.oneOf;
  if (alternatives) return alternatives.some((each) => canMatch(condition, each));
  if (condition.op === 'and') return condition.of.every((each) => canMatch(each, shape));
  if (condition.op === 'or') return condition.of.some((each) => canMatch(each, shape));
  if (condition.op === 'not' || condition.op === 'exists' || shape.type === undefined) return true;

  return [shape.type].flat().some((type) => {
    if (type === 'array') return shape.prefixItems !== undefined || canMatch(condition, shape.items ?? true);
    if (condition.op === 'fields') {
      return type === 'object' && condition.of.every(([name, each]) => canMatch(each, shapeOfField(shape, name)));
    }
    const kind = type === 'integer' ? 'number' : type;
    const operands = 'values' in condition ? [...condition.values] : ['bound' in condition ? condition.bound : ''];
    // A long integer is written as text.
    return operands.some((each) => kindOf(each) === kind || (kind === 'number' && /^-?\d{16,}$/.test(`${each}`)));
  });
}

function shapeOfField({ properties = {}, ...shape }: Exclude<Shape, boolean>, name: string): Shape {
  if (Object.hasOwn(properties, name)) return properties[name] as Shape;
  return shape.patternProperties !== undefined || (shape.additionalProperties ?? true);
}
