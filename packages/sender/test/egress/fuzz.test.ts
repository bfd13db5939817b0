import { validateHeaderName, validateHeaderValue } from 'node:http';
import { BlockList, isIP } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAddress } from '../../src/egress/address.js';
import { readDestination } from '../../src/egress/destination.js';
import { checkCustomHeaders } from '../../src/egress/headers.js';
import { readPolicy } from '../../src/egress/options.js';
import { Refusal } from '../../src/egress/url.js';

// Only pure functions are called here: nothing is resolved or dialled.
const policy = readPolicy({});
const judge = (url) => readDestination({ url }, policy);
const often = { numRuns: 600 };

const CLOSED_V4 = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12
  192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24
  224.0.0.0/3`.split(/\s+/);
const CLOSED_V6 = ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20'];

function listOf(ranges) {
  const list = new BlockList();
  for (const [base, bits] of ranges.map((range) => range.split('/'))) list.addSubnet(base, +bits, `ipv${isIP(base)}`);
  return list;
}
const closed = listOf([...CLOSED_V4, ...CLOSED_V6]);
const routed = listOf(['2000::/3', '::ffff:0:0/96']);
const isPublic = (ip) => (isIP(ip) === 4 ? !closed.check(ip) : routed.check(ip, 'ipv6') && !closed.check(ip, 'ipv6'));

const bytesOf = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
const nearRange = fc.tuple(fc.constantFrom(...CLOSED_V4), fc.nat(), fc.nat(4)).map(([range, offset, place]) => {
  const [base, bits] = range.split('/');
  const size = 2 ** (32 - bits);
  return (Buffer.from(base.split('.')).readUInt32BE() + [-1, 0, offset % size, size - 1, size][place]) >>> 0;
});
const ipv4 = fc.oneof(nearRange, fc.nat(2 ** 32 - 1));
const PREFIXES = [[], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0xffff], [0x64, 0xff9b], [0x2001], [0x2001, 0xdb8]];
const ipv6 = fc
  .tuple(
    fc.constantFrom(...PREFIXES, [0x2002], [0x2606], [0x3fff], [0xfd00], [0xfe80]),
    fc.array(fc.oneof(fc.constant(0), fc.nat(0xffff)), { minLength: 6, maxLength: 6 }),
    ipv4,
  )
  .map(([prefix, filler, end]) => [...prefix, ...filler.slice(prefix.length), end >>> 16, end & 0xffff]);

function expectJudgedAs(canonical, hosts) {
  const { allowed } = checkAddress(canonical);
  if (allowed) expect(isPublic(canonical), canonical).toBe(true);
  for (const host of hosts) {
    expect(judge(`https://${host}/`).rule, host).toBe(allowed ? undefined : 'address');
    if (host.startsWith('[')) expect(checkAddress(host).allowed, host).toBe(allowed);
  }
}

test('an IPv4 address is allowed only if it is public, however it is spelt', () =>
  fc.assert(
    fc.property(ipv4, (number) => {
      const bytes = bytesOf(number);
      const dotted = bytes.join('.');
      expectJudgedAs(dotted, [
        `${number}`,
        `0X${number.toString(16)}`,
        `${dotted}.`,
        `${bytes[0]}.${number & 0xffffff}`,
        bytes.map((byte) => `0${byte.toString(8)}`).join('.'),
        bytes.join('。'),
        dotted.replace(/\d/g, '%3$&'),
        dotted.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
        `[::ffff:${dotted}]`,
      ]);
    }),
    often,
  ));

test('an IPv6 address is allowed only if it is public, however it is spelt', () =>
  fc.assert(
    fc.property(ipv6, (groups) => {
      const hex = groups.map((group) => group.toString(16));
      expectJudgedAs(hex.join(':'), [
        new URL(`https://[${hex.join(':')}]`).hostname,
        `[${hex.map((group) => group.padStart(4, '0').toUpperCase()).join(':')}]`,
        `[${hex.slice(0, 6).join(':')}:${bytesOf(groups[6] * 0x10000 + groups[7]).join('.')}]`,
      ]);
    }),
    often,
  ));

const piece = fc.constantFrom(
  ...'/\\@:.#?[]% \t\n\0\u00ad。ß\ud800',
  ...'example.com localhost 127.0.0.1 10.1 8.8.8.8 0x7f [::1] [2606:4700::1] :443 :22 %2e xn--'.split(' '),
);
const jumble = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));

test('any URL is refused, or is HTTPS to a public host and reads the same once stored', () =>
  fc.assert(
    fc.property(fc.constantFrom('https://', 'HTTPS://a.', 'http://', 'https:', ''), jumble, (start, rest) => {
      const target = judge(start + rest);
      if (target instanceof Refusal) return;
      expect(new URL(target.url)).toMatchObject({ protocol: 'https:', username: '', password: '', hash: '' });
      expect([443, 8443]).toContain(target.port);
      expect(target.host).not.toMatch(/(^|\.)localhost$/);
      if (isIP(target.host)) expect(isPublic(target.host)).toBe(true);
      expect(judge(target.url)).toEqual(target);
    }),
    { numRuns: 10_000 },
  ));

test('any text gets a verdict as an address', () =>
  fc.assert(
    fc.property(jumble, (text) => {
      if (checkAddress(text).allowed) expect(isPublic(text.trim().replace(/[[\]]/g, ''))).toBe(true);
    }),
    often,
  ));

test('custom headers are refused by name, or are ones that HTTP can carry and the sender does not own', () => {
  const noise = fc.constantFrom('', '', '', ' ', '\r\n', '\0', ':', '\u212a', '\ufeff', 'é');
  const around = (core) => fc.tuple(noise, core, noise).map((pieces) => pieces.join(''));
  const name = around(fc.constantFrom('X-Key', 'x-key', 'HOST', 'Webhook-Id', 'Content-Length', '__proto__', 'a'));
  const value = fc.oneof(around(fc.string()), fc.constantFrom('a\r\nb: c', 1, null));
  fc.assert(
    fc.property(fc.dictionary(name, value, { minKeys: 1, maxKeys: 2 }), (headers) => {
      let checked;
      try {
        checked = checkCustomHeaders(headers, ['webhook-id']);
      } catch (error) {
        return void expect(error.code).toBe('invalid_input');
      }
      expect(Object.values(checked)).toEqual(Object.values(headers).map((text) => text.trim()));
      for (const [key, text] of Object.entries(checked)) {
        validateHeaderName(key);
        validateHeaderValue(key, text);
        expect(['host', 'webhook-id', 'content-length']).not.toContain(key.toLowerCase());
      }
    }),
    often,
  );
});
