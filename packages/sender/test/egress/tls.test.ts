import { constants, createHash, X509Certificate } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAuthority } from '../../../../test-support/certificates.js';
import { manualDeadline } from '../../../../test-support/time.js';
import { confinedEgress, connectTo, HOST, PUBLIC, PUBLIC_URL, rawServer, receiver } from './harness.js';

async function secureReceiver({ host = HOST, days = 1, ...tls } = {}, handler = undefined) {
  const { ca, issue } = createAuthority();
  const identity = issue(host, { days });
  return { ca, issue, cert: identity.cert, server: await receiver(handler, { ...identity, ...tls }) };
}

function stubEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A proxy that tunnels to `server` whatever it is asked for. */
async function proxyTo(server, tls = undefined) {
  const proxy = await receiver(undefined, tls);
  proxy.server.on('connect', async (request, socket) => {
    proxy.requests.push(request);
    const upstream = await connectTo(server);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(upstream.on('error', () => {})).pipe(socket);
  });
  return proxy;
}

test('each attempt records the address, TLS version and certificate, on new and reused sockets', async () => {
  const { ca, cert, server } = await secureReceiver();
  const { egress, post, dialled } = confinedEgress({ server, ca: Buffer.from(`\uFEFF${ca.replaceAll('\n', '\r\n')}`) });
  const certificateSha256 = createHash('sha256').update(new X509Certificate(cert).raw).digest('hex');
  const expected = { status: 200, remoteAddress: PUBLIC, tlsVersion: 'TLSv1.3', certificateSha256 };
  expect(await post()).toMatchObject(expected);
  expect(await post()).toMatchObject(expected);
  await egress.close();
  expect(await post()).toMatchObject(expected);
  expect(dialled).toHaveLength(2);
  expect(server.requests[2]).toMatchObject({ headers: { host: HOST }, socket: { servername: HOST } });
});

test.each([
  [PUBLIC, `https://${PUBLIC}/`],
  ['2606:4700::1', 'https://[2606:4700::1]/'],
])('the IP literal %s is verified against the address in the certificate', async (host, url) => {
  const { ca, server } = await secureReceiver({ host, maxVersion: 'TLSv1.2' });
  const { post } = confinedEgress({ server, ca });
  expect(await post(url)).toMatchObject({ status: 200, tlsVersion: 'TLSv1.2' });
  expect((await post('https://8.8.8.8/')).error.code).toBe('tls_failed');
});

test.each([
  ['a certificate for another name', { host: 'other.example.com' }, 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['TLS 1.1', { minVersion: 'TLSv1', maxVersion: 'TLSv1.1', ciphers: 'DEFAULT@SECLEVEL=0' }, 'PROTOCOL'],
  ['a host with no cipher in common', { maxVersion: 'TLSv1.2', ciphers: 'AES128-SHA' }, 'ALERT_HANDSHAKE_FAILURE'],
])('%s is sent nothing', async (_, options, words) => {
  const { ca, server } = await secureReceiver(options);
  const result = await confinedEgress({ server, ca }).post();
  expect(result).toMatchObject({
    error: { code: 'tls_failed', message: expect.stringContaining(words) },
    remoteAddress: PUBLIC,
  });
  expect(server.requests).toEqual([]);
});

const NO_CERTIFICATE = { code: 'tls_failed', message: expect.stringContaining('client certificate') };

describe.each(['TLSv1.2', 'TLSv1.3'])('under %s', (maxVersion) => {
  const optional = { maxVersion, requestCert: true, rejectUnauthorized: false };

  test.each([2, 1_000_000])('a demand for a client certificate is named, with a body of %i bytes', async (bytes) => {
    const { ca, server } = await secureReceiver({ maxVersion, requestCert: true });
    const { post, dialled } = confinedEgress({ server, ca });
    expect((await post(PUBLIC_URL, { body: Buffer.alloc(bytes) })).error).toEqual(NO_CERTIFICATE);
    expect([dialled.length, server.requests.length]).toEqual([1, 0]);
  });

  test('a host that asks for a client certificate and hangs up with no alert is named too', async () => {
    const { ca, server } = await secureReceiver(optional);
    server.server.on('secureConnection', (socket) => socket.destroy());
    expect((await confinedEgress({ server, ca }).post()).error).toEqual(NO_CERTIFICATE);
  });

  test('a host that only offers to take a client certificate is delivered to', async () => {
    const { ca, server } = await secureReceiver(optional);
    expect((await confinedEgress({ server, ca }).post()).status).toBe(200);
  });

  test('a fault in the certificate of a host that asks for ours keeps its name', async () => {
    const { server } = await secureReceiver(optional);
    expect((await confinedEgress({ server }).post()).error.message).toContain('UNABLE_TO_VERIFY_LEAF_SIGNATURE');
  });

  test('a host that hangs up without having asked is a lost connection', async () => {
    const { ca, server } = await secureReceiver({ maxVersion }, (request) => request.socket.destroy());
    expect((await confinedEgress({ server, ca }).post()).error.code).toBe('connection_lost');
  });
});

test('a demand for a client certificate that comes by renegotiation is named', async () => {
  // A resumed session would skip the request for a certificate.
  const secureOptions = constants.SSL_OP_NO_SESSION_RESUMPTION_ON_RENEGOTIATION;
  const { ca, server } = await secureReceiver({ maxVersion: 'TLSv1.2', secureOptions }, (request) =>
    request.socket.renegotiate({ requestCert: true, rejectUnauthorized: true }, () => {}),
  );
  expect((await confinedEgress({ server, ca }).post()).error).toEqual(NO_CERTIFICATE);
});

test('an expired certificate is refused', async () => {
  const { ca, server } = await secureReceiver({ days: 0 });
  const { egress, post } = confinedEgress({ server, ca });
  await expect.poll(() => egress.close().then(async () => (await post()).error?.message)).toContain('CERT_HAS_EXPIRED');
});

test('an unknown authority is refused, even with NODE_TLS_REJECT_UNAUTHORIZED=0', async () => {
  stubEnv({ NODE_TLS_REJECT_UNAUTHORIZED: '0' });
  const { server } = await secureReceiver();
  expect((await confinedEgress({ server }).post()).error.message).toContain('UNABLE_TO_VERIFY_LEAF_SIGNATURE');
  expect(server.requests).toEqual([]);
});

test.each([
  ['handshake', {}],
  ['proxy', { proxy: 'http://proxy.example.com' }],
])('the deadline ends a silent %s and closes its socket', async (_, options) => {
  const [deadline, heard] = [manualDeadline(), vi.fn()];
  const server = await rawServer(heard);
  const result = confinedEgress({ server, ...options }).post(PUBLIC_URL, { timeoutMs: deadline.ms });
  await expect.poll(() => heard.mock.calls.length).toBe(1);
  deadline.pass();
  expect((await result).error.code).toBe('timeout');
  await expect.poll(() => server.open.size).toBe(0);
});

test.each(['http', 'https'])('an %s proxy tunnels to the judged address, keeping the name for TLS', async (scheme) => {
  const { ca, issue, server } = await secureReceiver();
  const proxy = await proxyTo(server, scheme === 'https' ? issue('proxy.internal') : undefined);
  const { post, dialled } = confinedEgress({
    server: proxy,
    ca,
    answers: ['2606:4700::1'],
    proxy: `${scheme}://user:p%40ss@proxy.internal:3128`,
  });
  expect(await post()).toMatchObject({ status: 200, remoteAddress: '2606:4700::1' });
  expect((await post()).status).toBe(200);
  expect(dialled).toEqual(['proxy.internal 3128']);
  expect(proxy.requests).toMatchObject([
    { url: '[2606:4700::1]:443', headers: { 'proxy-authorization': `Basic ${btoa('user:p@ss')}` } },
  ]);
  expect(server.requests[0].socket.servername).toBe(HOST);
  expect(server.requests[0].headers).not.toHaveProperty('proxy-authorization');
});

test('the guard runs before the proxy is dialled', async () => {
  const { post, dialled } = confinedEgress({ answers: ['10.0.0.1'], proxy: 'http://proxy.internal:3128' });
  expect((await post()).error.code).toBe('egress_refused');
  expect(dialled).toEqual([]);
});

test('a proxy that refuses is reported and not bypassed', async () => {
  const server = await rawServer((socket) => socket.write('HTTP/1.1 407 Who\r\ncontent-length: 0\r\n\r\n'));
  const { post, dialled } = confinedEgress({ server, proxy: 'http://proxy.internal:3128' });
  expect((await post()).error).toEqual({ code: 'connect_failed', message: expect.stringContaining('407') });
  expect(dialled).toEqual(['proxy.internal 3128']);
  await expect.poll(() => server.open.size).toBe(0);
});

test('proxy environment variables are ignored', async () => {
  const { ca, server } = await secureReceiver();
  const proxy = await proxyTo(server);
  stubEnv({ HTTPS_PROXY: proxy.url, https_proxy: proxy.url, ALL_PROXY: proxy.url, NODE_USE_ENV_PROXY: '1' });
  const { post, dialled } = confinedEgress({ server, ca });
  expect((await post()).status).toBe(200);
  expect(dialled).toEqual([`${PUBLIC} 443`]);
  expect(proxy.requests).toEqual([]);
});
