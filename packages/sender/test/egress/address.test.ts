import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAddress } from '../../src/egress/address.js';

const refused = {
  loopback: '127.0.0.1 127.255.255.254 ::1 ::ffff:127.0.0.1 ::FFFF:7F00:1',
  private: '10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 fc00::1 fd12::1 ::ffff:10.0.0.1',
  'link-local': '169.254.0.1 169.254.170.2 fe80::1',
  metadata: '169.254.169.254 168.63.129.16 100.100.100.200 192.0.0.192 fd00:ec2::254 ::ffff:168.63.129.16',
  'single host': '0.0.0.0 0.1.2.3 :: 255.255.255.255 224.0.0.1 ff02::1',
  reserved: '192.0.2.1 198.18.0.1 198.51.100.1 203.0.113.1 240.0.0.1 2001:db8::1 3fff::1',
  embeds: '64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001:0:1::1 ::ffff:0:a00:1 2606:4700::5efe:a00:1',
  'outside the global': '::a00:1 ::8.8.8.8 4000::1 100::1 fec0::1',
  'standard notation': '2130706433 0x7f.0.0.1 0177.0.0.1 127.1 8.8.8.8/8 2606:4700::1%eth0 example.com',
};

test.each(Object.entries(refused).flatMap(([reason, list]) => list.split(' ').map((ip) => [ip, reason])))(
  '%s is refused (%s)',
  (ip, reason) => expect(checkAddress(ip)).toEqual({ allowed: false, reason: expect.stringContaining(reason) }),
);

test.each([
  '8.8.8.8',
  '172.15.255.255',
  '172.32.0.0',
  '100.128.0.0',
  '168.63.129.17',
  '2606:4700:4700::1111',
  '::ffff:8.8.8.8',
  ' [2606:4700::ABCD]\r\n',
])('%j is allowed', (ip) => expect(checkAddress(ip)).toEqual({ allowed: true }));

test('a mapped address gets the verdict of its IPv4 address', () => {
  fc.assert(fc.property(fc.ipV4(), (ip) => void expect(checkAddress(`::ffff:${ip}`)).toEqual(checkAddress(ip))));
});

test('any input gets a verdict, never an exception', () => {
  const input = fc.oneof(fc.ipV6(), fc.ipV4Extended(), fc.anything());
  fc.assert(fc.property(input, (ip) => void expect(checkAddress(ip).allowed).toBeTypeOf('boolean')));
});
