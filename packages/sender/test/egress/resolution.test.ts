import { expect, onTestFinished, test, vi } from 'vitest';
import { confinedEgress, HOST, never, PUBLIC, PUBLIC_URL } from './harness.js';

// Stands in for the name servers, for the tests of the built-in resolver.
const nameServer = vi.hoisted(() => ({ a: undefined, aaaa: undefined, cancelled: 0 }));
vi.mock('node:dns/promises', () => ({
  Resolver: class {
    rejects = [];
    ask = (answer) =>
      new Promise((resolve, reject) => {
        if (answer === 'silent') this.rejects.push(reject);
        else if (Array.isArray(answer)) resolve(answer.map((address) => ({ address, ttl: 60 })));
        else reject({ code: answer });
      });
    resolve4 = () => this.ask(nameServer.a);
    resolve6 = () => this.ask(nameServer.aaaa);
    cancel() {
      nameServer.cancelled += 1;
      for (const reject of this.rejects) reject({ code: 'ECANCELLED' });
    }
  },
}));

test.each([
  [['10.0.0.1'], '10.0.0.1'],
  [['127.0.0.1'], '127.0.0.1'],
  [[PUBLIC, '169.254.169.254'], '169.254.169.254'],
  [[PUBLIC, '2606:4700::1', 'fd12::1'], 'fd12::1'],
  [['::ffff:192.168.0.1', PUBLIC], '192.168.0.1'],
])('one bad answer among %j refuses the attempt before any dial', async (answers, remoteAddress) => {
  const { post, dialled } = confinedEgress({ answers });
  const result = await post();
  expect(result).toMatchObject({ error: { code: 'egress_refused' }, remoteAddress });
  expect(result.error.message).not.toContain(remoteAddress);
  expect(dialled).toEqual([]);
});

test('the judged addresses are dialled in turn, and the error holds none of them', async () => {
  const { post, dialled, resolved } = confinedEgress({ answers: ['2606:4700::1', PUBLIC, '::ffff:8.8.8.8', PUBLIC] });
  const result = await post();
  expect(dialled).toEqual([`${PUBLIC} 443`, '2606:4700::1 443', '8.8.8.8 443']);
  expect(resolved).toEqual([HOST]);
  expect(result).toMatchObject({ error: { code: 'connect_failed' }, remoteAddress: PUBLIC });
  expect(result.error.message).toContain('ECONNREFUSED');
  expect(result.error.message).not.toMatch(/93\.184|secret/);
});

test('a name that turns private after it was public is refused', async () => {
  const answers = [[PUBLIC], ['10.0.0.1']];
  const { post, dialled } = confinedEgress({ resolver: async () => answers.shift() });
  await post();
  expect((await post()).error.code).toBe('egress_refused');
  expect(dialled).toEqual([`${PUBLIC} 443`]);
});

test('every answer must be in the allowlist, cached or not', async () => {
  const { post, resolved } = confinedEgress({ answers: [PUBLIC, '8.8.8.8'].map((address) => ({ address, ttl: 30 })) });
  expect((await post({ url: PUBLIC_URL, allowlist: [PUBLIC, '8.0.0.0/8'] })).error.code).toBe('connect_failed');
  expect((await post({ url: PUBLIC_URL, allowlist: [PUBLIC] })).error.code).toBe('egress_refused');
  expect(resolved).toHaveLength(1);
});

test.each([
  ['https://billing.internal', '10.20.0.5', 1],
  ['http://billing.internal', '10.20.0.5', 1],
  ['https://billing.internal', '10.21.0.5', 0],
  ['https://metadata.google.internal', '169.254.169.254', 0],
  ['http://example.com', PUBLIC, 0],
])('with a profile, %s at %s is dialled %i times', async (url, address, dials) => {
  const profiles = { office: { ranges: ['10.20.0.0/16', '169.254.0.0/16'], allowHttp: true } };
  const { post, dialled } = confinedEgress({ profiles, answers: [address] });
  expect((await post({ url, profile: 'office' })).error.code).toBe(dials ? 'connect_failed' : 'egress_refused');
  expect(dialled).toHaveLength(dials);
});

test('IP literals and localhost are never looked up', async () => {
  const { post, dialled, resolved } = confinedEgress({ allowLoopback: true });
  await post('http://app.localhost:3000');
  await post('https://[2606:4700::1]');
  expect(await post('https://10.0.0.1')).toMatchObject({
    error: { code: 'egress_refused' },
    remoteAddress: '10.0.0.1',
  });
  expect(dialled).toEqual(['127.0.0.1 3000', '::1 3000', '2606:4700::1 443']);
  expect(resolved).toEqual([]);
});

test.each([
  ['no answer', { answers: [] }, 'no address'],
  ['an unknown name', { resolver: () => Promise.reject({ code: 'ENOTFOUND' }) }, 'ENOTFOUND'],
  ['too many answers', { answers: Array(33).fill(PUBLIC) }, 'egress.dns.maxAnswers'],
  ['an answer that is a name', { answers: ['localhost'] }, 'not an IP address'],
  ['silence', { resolver: never, dns: { timeoutSeconds: 0.02 } }, 'egress.dns.timeoutSeconds'],
])('%s is a DNS failure', async (_, options, words) => {
  const { post, dialled } = confinedEgress(options);
  expect((await post()).error).toEqual({ code: 'dns_failed', message: expect.stringContaining(words) });
  expect(dialled).toEqual([]);
});

test('slow names hold up neither the deadline nor other names', async () => {
  const resolver = async (hostname) => (hostname === HOST ? [PUBLIC] : never());
  const { post } = confinedEgress({ resolver, dns: { timeoutSeconds: 60 } });
  for (let index = 0; index < 8; index++) void post(`https://slow-${index}.example.com`);
  expect((await post('https://slow-0.example.com', { timeoutMs: 20 })).error.code).toBe('timeout');
  expect((await post()).error.code).toBe('connect_failed');
});

test('concurrent attempts share one lookup, whose report may throw', async () => {
  const onDnsLookup = vi.fn(() => {
    throw new Error('exporter down');
  });
  const { post, dialled } = confinedEgress({ hooks: { onDnsLookup } });
  await Promise.all([post(), post(), post()]);
  expect(onDnsLookup.mock.calls).toEqual([[expect.any(Number), true]]);
  expect(dialled).toHaveLength(3);
});

test('an answer is cached for at most 30 seconds, whatever its TTL', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { post, resolved } = confinedEgress({ answers: [{ address: PUBLIC, ttl: 86_400 }] });
  await post();
  vi.advanceTimersByTime(29_000);
  await post();
  expect(resolved).toHaveLength(1);
  vi.advanceTimersByTime(2000);
  await post();
  expect(resolved).toHaveLength(2);
});

test('the cache forgets its oldest name when full', async () => {
  const { post, resolved } = confinedEgress({ answers: [{ address: '10.0.0.1', ttl: 30 }] });
  for (let index = 0; index <= 4096; index++) await post(`https://n${index}.example.com`);
  await post('https://n4096.example.com');
  await post('https://n0.example.com');
  expect(resolved.slice(4097)).toEqual(['n0.example.com']);
});

test.each([
  [[PUBLIC], ['fd12::1'], 'egress_refused'],
  ['ENODATA', ['2606:4700::1'], 'connect_failed'],
  [[PUBLIC], 'silent', 'connect_failed'],
  ['ENOTFOUND', 'ENOTFOUND', 'dns_failed'],
])('the built-in resolver, given A %j and AAAA %j, ends in %s', async (a, aaaa, code) => {
  Object.assign(nameServer, { a, aaaa });
  expect((await confinedEgress({ resolver: undefined }).post()).error.code).toBe(code);
});

test('the built-in resolver cancels its queries at the timeout', async () => {
  Object.assign(nameServer, { a: 'silent', aaaa: 'silent', cancelled: 0 });
  const { post } = confinedEgress({ resolver: undefined, dns: { timeoutSeconds: 0.02 } });
  expect((await post()).error.code).toBe('dns_failed');
  expect(nameServer.cancelled).toBe(1);
});
