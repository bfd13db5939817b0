import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCapture } from '../src/input/capture.js';
import { InputError } from '../src/terminal/command.js';

const often = { numRuns: 1000 };
const headLike = fc.constantFrom('\r\n', '\n', 'a: b', '0', '> ', '* ', '{}', ' ', 'é', 'Content-Length: 1');
const body = fc.oneof(
  fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes)),
  fc.array(headLike).map((pieces) => Buffer.from(pieces.join(''))),
);
const request = fc.record({
  body,
  start: fc.constantFrom('', '\ufeff', 'POST /in HTTP/1.1\r\n'),
  end: fc.constantFrom('\n', '\r\n'),
  value: fc.string(),
  isChunked: fc.boolean(),
});

function saved({ body, start, end, value, isChunked }) {
  const framing = isChunked ? 'Transfer-Encoding: chunked' : `Content-Length: ${body.length}`;
  const chunks = [body.subarray(0, 11), body.subarray(11)].filter(({ length }) => length > 0);
  const rest = isChunked
    ? [...chunks.flatMap((each) => [each.length.toString(16), end, each, end]), '0', end, end]
    : [body];
  return Buffer.concat([start, `X-Note: ${value}`, end, framing, end, end, ...rest].map((part) => Buffer.from(part)));
}

test("a saved request gives back its body's bytes, even ones that look like a head", () =>
  fc.assert(
    fc.property(request, (given) => {
      const { body, headers, notes } = parseCapture(saved(given));
      expect([body, headers[0], headers.length, notes]).toEqual([given.body, ['x-note', given.value.trim()], 2, []]);
    }),
    often,
  ));

test('a damaged request is read, or refused with advice', () =>
  fc.assert(
    fc.property(request, fc.nat(150), fc.nat(20), body, (given, at, cut, added) => {
      const whole = saved(given);
      const bytes = Buffer.concat([whole.subarray(0, at), added, whole.subarray(at + cut)]);
      let capture;
      try {
        capture = parseCapture(bytes);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      if (!given.isChunked) expect(bytes.includes(capture.body)).toBe(true);
      for (const header of capture.headers) expect(header.join()).not.toMatch(/[\r\n]/);
    }),
    often,
  ));
