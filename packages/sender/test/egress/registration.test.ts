import fc from 'fast-check';
import { expect, test } from 'vitest';
import { confinedEgress, PUBLIC_URL } from './harness.js';

function ruleFor(destination, options = {}) {
  try {
    confinedEgress(options).egress.check(typeof destination === 'string' ? { url: destination } : destination);
    return 'allowed';
  } catch (error) {
    expect(error.code).toBe('url_refused');
    return error.rule;
  }
}

const at = (hosts) => hosts.split(' ').map((host) => `https://${host}/secret-path?secret-query`);
const refused = {
  address: [
    ...at('127.0.0.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.0.1 169.254.169.254 [::1] [fc00::1] [fe80::1]'),
    ...at('2130706433 0x7f.1 0177.0.0.1 127.1 127.0.0.1. １２７。０。０。１ [::ffff:10.0.0.1] %31%30.0.0.1'),
    ...at('localhost LOCALHOST. app.localhost ip6-localhost ip6-loopback ⓛocalhost'),
  ],
  internal_name: at('a.local a.internal a.test a.example a.invalid A.INTERNAL. a。ｌｏｃａｌ intranet nas.home.arpa'),
  scheme: ['http://example.com/hook', 'file:///etc/passwd', 'ftp://example.com/', 'gopher://example.com/'],
  control_characters: ['\r\nX-Injected: header', '\0hidden', 'a\tb', 'a\u200bb'].map(
    (end) => `https://example.com/${end}`,
  ),
  userinfo: at('user:secret@example.com example.com@example.org'),
  fragment: ['https://example.com/#secret', 'https://example.com/#'],
  port: at('example.com:22 example.com:80 example.com:0'),
  length: [`https://example.com/${'a'.repeat(2048)}`, `https://example.com/${'é'.repeat(400)}`],
  malformed: ['', 'example.com/hook', 'https:example.com', ...at('example.com\\@a.com a..com a.local.. *.example.com')],
};

test.each(Object.entries(refused).flatMap(([rule, urls]) => urls.map((url) => [rule, url.slice(0, 60), url])))(
  'the %s rule refuses %j, at registration and at delivery',
  async (rule, _, url) => {
    expect(ruleFor(url)).toBe(rule);
    const { post, dialled, resolved } = confinedEgress();
    const { error } = await post(url);
    expect(error.code).toBe('egress_refused');
    expect(error.message).not.toContain('secret');
    expect([...dialled, ...resolved]).toEqual([]);
  },
);

test.each([
  ['\uFEFF  HTTPS://Example.COM:443/Hook?a=B\r\n', 'https://example.com/Hook?a=B', 'example.com'],
  ['https://bücher.com:8443', 'https://xn--bcher-kva.com:8443/', 'xn--bcher-kva.com'],
  ['https://example.com./', 'https://example.com./', 'example.com'],
  ['https://[2606:4700:0::1]/', 'https://[2606:4700::1]/', '2606:4700::1'],
])('%j is normalised without a lookup', (pasted, url, host) => {
  const { egress, resolved } = confinedEgress();
  expect(egress.check({ url: pasted })).toEqual({ url, host });
  expect(resolved).toEqual([]);
});

test('a host with a Latin-1 letter is still accepted once the check has run often enough to be optimised', () => {
  const { egress } = confinedEgress();
  const hosts = new Set(Array.from({ length: 30_000 }, () => egress.check({ url: 'https://bücher.com' }).host));
  expect([...hosts]).toEqual(['xn--bcher-kva.com']);
});

test("a refusal names the operator's option", () => {
  const { egress } = confinedEgress();
  expect(() => egress.check({ url: 'http://localhost:3000' })).toThrow('egress.allowLoopback');
  expect(() => egress.check({ url: 'https://10.0.0.1' })).toThrow('egress.profiles');
  expect(() => egress.check({ url: 'https://example.com:9000' })).toThrow('egress.ports');
});

test.each([
  ['http://localhost:3000', 'allowed'],
  ['http://[::1]:1', 'allowed'],
  ['https://127.0.0.2:9', 'allowed'],
  ['http://example.com', 'scheme'],
  ['https://example.com:3000', 'port'],
  ['http://10.0.0.1', 'address'],
  ['http://0.0.0.0:3000', 'address'],
])('allowLoopback opens loopback alone: %s is %s', (url, rule) => {
  expect(ruleFor(url, { allowLoopback: true })).toBe(rule);
});

test('the operator chooses the ports', () => {
  expect(ruleFor('https://example.com:9000', { ports: [9000] })).toBe('allowed');
  expect(ruleFor('https://example.com', { ports: [9000] })).toBe('port');
});

test('an allowlist narrows and never opens', () => {
  expect(ruleFor({ url: 'https://127.0.0.1', allowlist: ['127.0.0.1/32'] })).toBe('address');
  expect(ruleFor({ url: 'https://10.0.0.1', allowlist: ['0.0.0.0/0'] })).toBe('address');
  expect(ruleFor({ url: 'https://8.8.8.8', allowlist: ['8.8.4.0/24'] })).toBe('address');
  expect(ruleFor({ url: 'https://8.8.8.8', allowlist: ['8.8.8.0/24'] })).toBe('allowed');
});

test('an allowlist is normalised', () => {
  const allowlist = [' 8.8.8.8 ', '8.8.8.8/32', '2606:4700:0::A', '::ffff:1.1.1.0/120'];
  const checked = confinedEgress().egress.check({ url: PUBLIC_URL, allowlist });
  expect(checked.allowlist).toEqual(['8.8.8.8/32', '2606:4700::a/128', '1.1.1.0/24']);
});

test.each([[['8.8.8.8/33']], [['8.8.8.8/']], [['010.0.0.0/8']], [['']], ['8.8.8.8'], [Array(257).fill('8.8.8.8')]])(
  'a bad allowlist is refused (%#)',
  (allowlist) => expect(ruleFor({ url: PUBLIC_URL, allowlist })).toBe('allowlist'),
);

test('the operator can require an allowlist', () => {
  const options = { requireAllowlist: true };
  expect(ruleFor(PUBLIC_URL, options)).toBe('allowlist_required');
  expect(ruleFor({ url: PUBLIC_URL, allowlist: [] }, options)).toBe('allowlist_required');
  expect(ruleFor({ url: PUBLIC_URL, allowlist: ['8.8.8.8'] }, options)).toBe('allowed');
});

const profiles = {
  office: { ranges: ['10.20.0.0/16'] },
  all: { ranges: ['0.0.0.0/0', '::/0'], allowHttp: true },
  high: { ranges: ['10.20.0.0/16'], ports: [9443] },
};

test.each([
  ['office', 'https://10.20.0.1', 'allowed'],
  ['office', 'https://billing.internal', 'allowed'],
  ['office', 'https://10.21.0.1', 'address'],
  ['office', 'https://localhost', 'address'],
  ['office', 'http://10.20.0.1', 'scheme'],
  ['high', 'https://10.20.0.1:9443', 'allowed'],
  ['high', 'https://10.20.0.1', 'port'],
  ['all', 'http://10.20.0.1', 'allowed'],
  ['all', 'http://8.8.8.8', 'scheme'],
  ...at('169.254.169.254 169.254.170.2 168.63.129.16 100.100.100.200 [fd00:ec2::254]').map((url) => [
    'all',
    url,
    'address',
  ]),
  ...at('[64:ff9b::a9fe:a9fe] [::a9fe:a9fe] 0.0.0.0').map((url) => ['all', url, 'address']),
  [undefined, 'https://10.20.0.1', 'address'],
  ['constructor', 'https://example.com', 'profile'],
])('with the profile %s, %s is %s', (profile, url, rule) => {
  expect(ruleFor({ url, profile }, { profiles })).toBe(rule);
});

test('any destination gets a route, never an exception', () => {
  const { egress } = confinedEgress();
  const url = fc.oneof(fc.webUrl({ authoritySettings: { withIPv6: true, withIPv4Extended: true } }), fc.anything());
  const destination = fc.record({ url, allowlist: fc.jsonValue(), profile: fc.string() }, { requiredKeys: ['url'] });
  fc.assert(fc.property(destination, (value) => void expect(egress.route(value)).toBeDefined()));
});
