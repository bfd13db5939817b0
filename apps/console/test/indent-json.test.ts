import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indentJson } from '../src/text/indent-json.js';

test('indents as JSON.stringify does', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => indentJson(JSON.stringify(value)) === JSON.stringify(value, null, 2)),
  );
});

test('keeps numbers and repeated keys as written', () => {
  expect(indentJson('{"a":9007199254740993, "a":1.10}')).toBe('{\n  "a": 9007199254740993,\n  "a": 1.10\n}');
});

test('leaves alone what is not JSON, such as a response that was cut short', () => {
  expect(indentJson('{"error": "a, b')).toBe('{"error": "a, b');
});
