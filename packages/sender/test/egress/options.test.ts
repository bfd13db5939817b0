import { expect, test } from 'vitest';
import { checkCustomHeaders } from '../../src/egress/headers.js';
import { confinedEgress } from './harness.js';

const refusal = (code, words) =>
  expect.objectContaining({
    code,
    message: expect.toSatisfy((message) => message.includes(words) && !message.includes('hunter2')),
  });

test.each([
  [{ allowLoopBack: true }, 'allowLoopBack'],
  [{ allowLoopback: 'false' }, 'allowLoopback'],
  [{ ports: [] }, 'ports'],
  [{ ports: [70_000] }, 'ports'],
  [{ profiles: { office: { ranges: ['10.0.0.0/40'] } } }, 'CIDR'],
  [{ ca: 'certs/ca.pem' }, 'not a path'],
  [{ ca: '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----' }, 'PEM'],
  [{ proxy: 'socks5://user:hunter2@proxy.example.com' }, 'proxy'],
  [{ proxy: 'http://user:hunter2@' }, 'proxy'],
  [{ dns: { timeoutSeconds: 0 } }, 'timeoutSeconds'],
  [{ resolver: 'system' }, 'function'],
])('the option %j is refused by name', (options, words) => {
  expect(() => confinedEgress(options)).toThrow(refusal('invalid_option', words));
});

test('the policy is described without credentials', () => {
  const { egress } = confinedEgress({
    proxy: 'http://user:hunter2@proxy.example.com:3128',
    profiles: { office: { ranges: ['10.20.0.0/16'] } },
  });
  expect(egress.describe()).toMatchObject({
    allowLoopback: false,
    ports: [443, 8443],
    proxy: 'http://proxy.example.com:3128',
    profiles: { office: { ranges: ['10.20.0.0/16'], allowHttp: false } },
  });
  expect(JSON.stringify(egress.describe())).not.toMatch(/hunter2|Basic/);
});

test('custom headers are trimmed and lower-cased', () => {
  const headers = { '\uFEFFAuthorization ': ' Bearer abc\r\n', 'X-Team': 'a b' };
  expect(checkCustomHeaders(headers, [])).toEqual({ authorization: 'Bearer abc', 'x-team': 'a b' });
});

test.each([
  ...[
    'Host',
    ' HOST ',
    'Connection',
    'Transfer-Encoding',
    'Content-Length',
    'TE',
    'Upgrade',
    'Proxy-Authorization',
  ].map((name) => [{ [name]: 'hunter2' }, 'travels']),
  [{ 'WEBHOOK-signature': 'hunter2' }, 'written by the sender'],
  [{ 'X-A': 'hunter2', 'x-a': 'hunter2' }, 'twice'],
  [{ 'Authorization: hunter2': '' }, 'name of custom header 1'],
  [{ 'x-a': 'hunter2\r\nhost: a' }, 'one line'],
  [{ 'x-a': 'hunter2€' }, 'ASCII'],
  [{ 'x-a': 1 }, 'string'],
  [{ 'x-a': 'a'.repeat(8192) }, '8192'],
  [Object.fromEntries(Array.from({ length: 33 }, (_, index) => [`x-${index}`, ''])), '32'],
  [new Headers({ 'x-a': 'hunter2' }), 'plain object'],
])('bad custom headers are refused without quoting a value (%#)', (headers, words) => {
  expect(() => checkCustomHeaders(headers, ['Webhook-Signature'])).toThrow(refusal('invalid_input', words));
});
