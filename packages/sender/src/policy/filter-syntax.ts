import { SenderError } from '../model/errors.js';

const FILTER_LIMITS = { conditions: 100, depth: 10, bytes: 8192 };

export type Scalar = string | number | boolean | null;
export type Comparison = '$gt' | '$gte' | '$lt' | '$lte';

/** A filter, checked and brought to a few forms. */
export type Condition =
  | { op: 'and' | 'or'; of: Condition[] }
  | { op: 'not'; of: Condition }
  | { op: 'fields'; of: [name: string, Condition][] }
  | { op: 'exists' }
  | { op: 'oneOf'; values: ReadonlySet<unknown> }
  | { op: Comparison; bound: string | number }
  | { op: 'startsWith' | 'endsWith' | 'includes'; text: string };

const OPERATORS = '$eq, $neq, $gt, $gte, $lt, $lte, $in, $nin, $startsWith, $endsWith, $exist, $and, $or and $not';

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** Throws `invalid_input`, with the place, for what is no filter. */
export function parseFilter(filter: unknown): Condition {
  let conditions = 0;

  function refuse(place: string[], why: string): never {
    const shown = place.map((step) => (/^[\w$.-]{1,60}$/.test(step) ? step : JSON.stringify(step.slice(0, 60))));
    throw new SenderError('invalid_input', `${['filter', ...shown].join('.')} ${why}.`);
  }

  function scalar(value: unknown, place: string[]): Scalar {
    if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
      refuse(place, 'is a number too large to be exact. Give a long integer as text, in quotes');
    }
    if (value === null || ['string', 'number', 'boolean'].includes(typeof value)) return value as Scalar;
    return refuse(place, 'must be text, a number, true, false or null');
  }

  function list(value: unknown, place: string[]): unknown[] {
    return Array.isArray(value) && value.length > 0
      ? Array.from(value)
      : refuse(place, 'must be a list, and not empty');
  }

  function operator(name: string, operand: unknown, place: string[]): Condition {
    const not = (of: Condition): Condition => ({ op: 'not', of });
    switch (name) {
      case '$and':
      case '$or': {
        const of = list(operand, place).map((each, index) => read(each, [...place, `${index}`]));
        return { op: name === '$and' ? 'and' : 'or', of };
      }
      case '$not':
        return not(read(operand, place));
      case '$neq':
        return not(operator('$eq', operand, place));
      case '$nin':
        return not(operator('$in', operand, place));
      case '$eq':
        return counted({ op: 'oneOf', values: new Set([scalar(operand, place)]) });
      case '$in':
        if (typeof operand === 'string') return counted({ op: 'includes', text: operand });
        return counted({ op: 'oneOf', values: new Set(list(operand, place).map((each) => scalar(each, place))) });
      case '$exist':
      case '$exists':
        if (typeof operand !== 'boolean') refuse(place, 'must be true or false');
        return counted(operand ? { op: 'exists' } : not({ op: 'exists' }));
      case '$gt':
      case '$gte':
      case '$lt':
      case '$lte': {
        const bound = scalar(operand, place);
        if (typeof bound !== 'string' && typeof bound !== 'number') refuse(place, 'must be a number or text');
        return counted({ op: name, bound });
      }
      case '$startsWith':
      case '$endsWith': {
        const op = name === '$startsWith' ? 'startsWith' : 'endsWith';
        const texts = Array.isArray(operand) ? list(operand, place) : [operand];
        const of = texts.map((text) =>
          typeof text === 'string' ? counted({ op, text }) : refuse(place, 'must be text'),
        );
        return { op: 'or', of };
      }
      default:
        return refuse(place, `is no operator. There are ${OPERATORS}. For a field whose name begins with $, write \\$`);
    }
  }

  function counted(condition: Condition): Condition {
    if (++conditions > FILTER_LIMITS.conditions) refuse([], `has over ${FILTER_LIMITS.conditions} conditions`);
    return condition;
  }

  function field([name = '', ...rest]: string[], value: unknown, place: string[]): [string, Condition] {
    if (place.length + rest.length > FILTER_LIMITS.depth) refuse(place, `is over ${FILTER_LIMITS.depth} levels deep`);
    return [name, rest.length === 0 ? read(value, place) : { op: 'fields', of: [field(rest, value, place)] }];
  }

  function read(value: unknown, place: string[]): Condition {
    if (place.length > FILTER_LIMITS.depth) refuse(place, `is over ${FILTER_LIMITS.depth} levels deep`);
    if (Array.isArray(value)) return operator('$and', value, place);
    if (!isPlain(value)) return operator('$eq', value, place);
    const all: Condition[] = [];
    const fields: [string, Condition][] = [];
    for (const [key, each] of Object.entries(value)) {
      if (key.startsWith('$')) all.push(operator(key, each, [...place, key]));
      else fields.push(field(stepsOf(key), each, [...place, key]));
    }
    if (fields.length > 0) all.push({ op: 'fields', of: fields });
    if (all.length === 0) refuse(place, 'is empty. Give a condition, or leave it out');
    return all.length === 1 ? (all[0] as Condition) : { op: 'and', of: all };
  }

  if (!isPlain(filter)) refuse([], 'must be an object, such as { "data": { "total": { "$gte": 100 } } }');
  const condition = read(filter, []);
  if (Buffer.byteLength(JSON.stringify(filter)) > FILTER_LIMITS.bytes)
    refuse([], `is over ${FILTER_LIMITS.bytes} bytes`);
  return condition;
}

/** A dot separates names, unless a backslash is before it. */
const stepsOf = (key: string) => key.split(/(?<!\\)\./).map((step) => step.replace(/\\([.$])/g, '$1'));
