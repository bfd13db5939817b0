import type { z } from 'zod';
import type { InputIssue } from './errors.js';

type ZodIssue = z.core.$ZodIssue;

const MAX_ISSUES = 10;
/** How zod's own messages begin. A field's rule may have given a better one. */
const ZODS_OWN = /^(Invalid |Too small|Too big)/;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  date: 'a valid Date',
};
const FORMATS: Record<string, string> = {
  datetime: 'a time such as 2030-01-31T00:00:00Z',
  email: 'an email address',
  url: 'a URL',
};
const UNITS: Record<string, string> = { string: 'character', array: 'item', set: 'item' };

function bound(origin: string, relation: string, limit: number | bigint): string {
  const unit = UNITS[origin];
  return unit ? `must have ${relation} ${limit} ${unit}${limit === 1 ? '' : 's'}` : `must be ${relation} ${limit}`;
}

function inPlainWords(issue: ZodIssue): string {
  if (!ZODS_OWN.test(issue.message)) return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'never') return 'cannot be given here';
      if (issue.message.endsWith('received undefined') && issue.path.length > 0) return 'is required';
      return `must be ${KINDS[issue.expected] ?? `of the type ${issue.expected}`}`;
    case 'too_small':
      if (issue.exact) return bound(issue.origin, 'exactly', issue.minimum);
      if (issue.minimum === 1 && UNITS[issue.origin]) return 'must not be empty';
      return bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'too_big':
      if (issue.exact) return bound(issue.origin, 'exactly', issue.maximum);
      return bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      if (issue.format === 'regex') return `must match ${issue.pattern}`;
      return `must be ${FORMATS[issue.format] ?? `in the format ${issue.format}`}`;
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    case 'invalid_key':
      return `this name ${issue.issues[0] ? inPlainWords(issue.issues[0]) : 'is not allowed'}`;
    case 'invalid_union': {
      // If the value has the type of exactly one alternative, that alternative's error is the useful one.
      const firsts = issue.errors.flatMap((issues) => issues.slice(0, 1));
      const near = firsts.filter(({ code, path }) => code !== 'invalid_type' || path.length > 0);
      const told = (near.length === 1 ? near : firsts).map((each) => [...each.path, inPlainWords(each)].join(' '));
      return [...new Set(told)].join(', or ') || 'is none of the forms that it can take';
    }
    default:
      return 'is not valid';
  }
}

/** A key is the caller's, and may be any text of any length. */
const shown = (text: string, most: number) => text.slice(0, most).replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD');

/** What zod found, as a person who fills in a form would be told it. */
export function issuesOf({ issues }: { issues: readonly ZodIssue[] }): InputIssue[] {
  return issues
    .slice(0, MAX_ISSUES)
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys' && issue.message.startsWith('Unrecognized')
        ? issue.keys
            .slice(0, MAX_ISSUES)
            .map((key) => ({ path: [...issue.path, key], message: 'is not a known field' }))
        : { path: issue.path, message: inPlainWords(issue) },
    )
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => ({
      path: path.map((part) => (typeof part === 'number' ? part : shown(String(part), 100))),
      message: shown(message, 300),
    }));
}
