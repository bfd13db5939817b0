import { describe, expect, test } from 'vitest';
import { listen } from '../../../../test-support/listen.js';
import { clock, events, gate, never, tenant, times } from '../support/harness.js';
import { onBothStores, sqlite } from '../support/stores.js';
import { attemptOf, basic, bearers, CLIENT, formOf, json, withTokens } from './token-server.js';

const failure = (text) => ({ status: null, error: { code: 'token_failed', message: expect.stringContaining(text) } });

onBothStores((kind) => {
  test('concurrent deliveries share one token, which outlasts a pause and a new signing key', async () => {
    const { sender, sink, tokens, ref, arrivals, attempt } = await withTokens(kind, {
      oauth2: { scope: ' a:write\nb ' },
    });
    await sender.sendMany(events(40));
    await arrivals(40);
    await sender.endpoints.pause(ref);
    await sender.keys.rotate({ tenant, endpointId: ref.id });
    await sender.endpoints.resume(ref);
    await attempt();
    expect(bearers(sink)).toEqual(times(41, () => 'token-1'));
    expect(tokens.requests.map(formOf)).toEqual([{ grant_type: 'client_credentials', scope: 'a:write b' }]);
    expect(tokens.requests[0].headers).toMatchObject({
      authorization: basic('hookseal:a-client-secret'),
      'content-type': 'application/x-www-form-urlencoded',
    });
  });

  test('a token serves neither another endpoint nor the same one under new credentials', async () => {
    const { sender, sink, tokens, ref, attempt } = await withTokens(kind);
    await sender.endpoints.create({ tenant: 'twin', url: sink.url, oauth2: tokens.oauth2 });
    await attempt();
    await attemptOf(sender, 'twin');
    await sender.endpoints.update({ ...ref, oauth2: { ...tokens.oauth2, clientId: 'another' } });
    await attempt();
    await sender.endpoints.update({ ...ref, oauth2: null });
    await attempt();
    expect(bearers(sink)).toEqual(['token-1', 'token-2', 'token-3', undefined]);
  });
});

describe('renewal', () => {
  test('a token is renewed before it expires, while deliveries go on with it', async () => {
    const [time, held] = [clock(), gate()];
    const grants = async (_, grant) => (tokens.requests.length === 1 || (await held.opened)) && grant();
    const { sink, tokens, attempt } = await withTokens(sqlite, { now: time.now, grants });
    await attempt();
    time.advance(3550);
    await attempt();
    await attempt();
    expect(bearers(sink)).toEqual(times(3, () => 'token-1'));
    held.open();
    await expect.poll(async () => (await attempt()) && bearers(sink).at(-1)).toBe('token-2');
    expect(tokens.requests).toHaveLength(2);
  });

  test('a failed renewal costs nothing while the token lasts', async () => {
    const time = clock();
    const { tokens, attempt } = await withTokens(sqlite, { now: time.now });
    await attempt();
    tokens.answer = () => 500;
    time.advance(3550);
    for (const _ of times(3, Number)) expect(await attempt()).toMatchObject({ status: 200 });
    time.advance(50);
    expect(await attempt()).toMatchObject(failure('answered 500'));
  });

  test.each([
    [{ expires_in: '120', token_type: 'bearer' }, 120],
    [{ expires_in: undefined, token_type: undefined }, 600],
    [{ expires_in: 0 }, 600],
    [{ expires_in: 1e12 }, 86_400],
  ])('a token with %o is kept for %i s', async (more, seconds) => {
    const time = clock();
    const { sink, attempt } = await withTokens(sqlite, { now: time.now, grants: (_, grant) => grant(more) });
    for (const step of [0, seconds - 61, 61]) {
      time.advance(step);
      await attempt();
    }
    expect(bearers(sink)).toEqual(['token-1', 'token-1', 'token-2']);
  });

  test('deliveries that get a 401 together share one renewal, and are charged one attempt', async () => {
    const { sender, sink, tokens, attempt } = await withTokens(sqlite);
    await attempt();
    sink.answer = ({ headers }) => (headers.authorization === 'Bearer token-1' ? 401 : 200);
    await sender.sendMany(events(20));
    const outcomes = async () =>
      (await sender.deliveries.list({ tenant })).items.map((one) => [one.status, one.attemptCount]);
    await expect.poll(outcomes).toEqual(times(21, () => ['succeeded', 1]));
    expect(tokens.requests).toHaveLength(2);
  });

  test('a receiver that always answers 401 causes one renewal a minute', async () => {
    const time = clock();
    const { sink, tokens, attempt } = await withTokens(sqlite, { now: time.now, answer: () => 401 });
    for (const _ of times(8, Number)) expect(await attempt()).toMatchObject({ status: 401 });
    expect([tokens.requests.length, sink.requests.length]).toEqual([2, 9]);
    time.advance(60);
    await attempt();
    expect(bearers(sink).slice(9)).toEqual(['token-2', 'token-3']);
  });

  test('a receiver that takes each token once causes five renewals a minute', async () => {
    const seen = new Set();
    const answer = ({ headers }) => (seen.size < seen.add(headers.authorization).size ? 200 : 401);
    const { tokens, attempt } = await withTokens(sqlite, { now: clock().now, answer });
    for (const _ of times(9, Number)) await attempt();
    expect(tokens.requests).toHaveLength(6);
  });

  test('the second post has only what is left of the one deadline', async () => {
    const time = () => new Promise((resolve) => setTimeout(resolve, 600));
    const answer = async ({ headers }) => (await time()) ?? (headers.authorization === 'Bearer token-1' ? 401 : 200);
    const { attempt } = await withTokens(sqlite, { timeoutSeconds: 1, answer });
    const { status, durationMs } = await attempt();
    expect(status).toBeNull();
    expect(durationMs).toBeGreaterThanOrEqual(990);
  });
});

describe("servers' habits", () => {
  const clientSecret = 'a+b/c=d e%';
  test.each([
    ['encoded Basic', 1, ({ headers }) => headers.authorization === basic('hookseal:a%2Bb%2Fc%3Dd%20e%25')],
    ['the body', 2, (request) => !request.headers.authorization && formOf(request).client_secret === clientSecret],
    ['plain Basic', 3, ({ headers }) => headers.authorization === basic(`hookseal:${clientSecret}`)],
  ])('a server that reads only %s is found out once', async (_, asked, isRight) => {
    const time = clock();
    const grants = (request, grant) => (isRight(request) ? grant() : json(401, { error: 'invalid_client' }));
    const { sink, tokens, attempt } = await withTokens(sqlite, { now: time.now, grants, oauth2: { clientSecret } });
    await attempt();
    time.advance(3600);
    await attempt();
    expect(bearers(sink)).toEqual(['token-1', 'token-2']);
    expect(tokens.requests).toHaveLength(asked + 1);
  });

  test('a long token that comes late, after a BOM and an unrequested 100 Continue, is read whole', async () => {
    const token = 'x'.repeat(8000);
    const { url } = await listen((_, res) => {
      res.writeContinue();
      res.write('\uFEFF{"access_token":');
      setTimeout(() => res.end(`"${token}"}`), 1100);
    });
    const { sink, attempt } = await withTokens(sqlite, { oauth2: { tokenUrl: url } });
    await attempt();
    expect(bearers(sink)).toEqual([token]);
  });
});

describe('failures', () => {
  const { clientSecret } = CLIENT;
  test.each([
    ['401 with the error invalid_client', json(401, { error: 'invalid_client', error_description: clientSecret })],
    ['400 with the error invalid_scope', json(400, { error: 'invalid_scope' })],
    ['200 with the error bad_client', json(200, { error: 'bad_client' })],
    ['answered 400.', json(400, { error: `no_${clientSecret}` })],
    ['answered 410.', [410, {}, clientSecret]],
    ['No redirect is followed', [307, { location: '/elsewhere' }]],
    ['not with JSON', [200, {}, '<html>']],
    ['up to 64 KiB', json(200, { access_token: 'a', padding: 'x'.repeat(500_000) })],
    ['not Bearer', json(200, { access_token: 'a', token_type: 'DPoP' })],
    ['printable ASCII', json(200, { access_token: 'a\r\nb: c' })],
  ])('"%s" is the endpoint\'s failure, and holds no secret', async (text, response) => {
    const { sender, sink, ref, errors, attempt } = await withTokens(sqlite, { grants: () => response });
    const logged = await attempt();
    expect(logged).toMatchObject({ ...failure(text), responseExcerpt: null });
    expect(JSON.stringify(logged)).not.toContain(clientSecret);
    await expect
      .poll(() => sender.endpoints.get(ref))
      .toMatchObject({ status: 'active', failingSince: expect.any(Date) });
    expect([sink.requests, errors]).toEqual([[], []]);
  });

  test('the error is that of the form which the server reads', async () => {
    const grants = ({ headers }) =>
      json(400, { error: headers.authorization ? 'unauthorized_client' : 'invalid_request' });
    expect(await (await withTokens(sqlite, { grants })).attempt()).toMatchObject(failure('unauthorized_client'));
  });

  test('a quick retry waits a second for a new fetch', async () => {
    const grants = (_, grant) => (tokens.requests.length === 1 ? 503 : grant());
    const { tokens, send, until } = await withTokens(sqlite, { grants, retry: { delaysSeconds: [0.01] } });
    await until(await send(), { status: 'succeeded', attemptCount: 2 });
    expect(tokens.requests[1].at - tokens.requests[0].at).toBeGreaterThan(990);
  });

  test("a token server's Retry-After is kept to", async () => {
    const { tokens, attempt } = await withTokens(sqlite, { grants: () => [429, { 'retry-after': '120' }] });
    for (const _ of times(3, Number)) expect(await attempt()).toMatchObject(failure('answered 429'));
    expect(tokens.requests).toHaveLength(1);
  });

  test('a token server that hangs fails the attempt at its deadline', async () => {
    const { attempt } = await withTokens(sqlite, { grants: never, timeoutSeconds: 0.2 });
    expect(await attempt()).toMatchObject(failure('within 0.2 s'));
  });

  test('deliveries that wait for a token in every slot give way to a healthy endpoint', async () => {
    const { sender, sink, tokens } = await withTokens(sqlite, {
      grants: never,
      timeoutSeconds: 300,
      concurrency: { process: 8 },
    });
    const names = times(8, (n) => `t${n}`);
    for (const name of names) await sender.endpoints.create({ tenant: name, url: sink.url, oauth2: tokens.oauth2 });
    await sender.endpoints.create({ tenant: 'healthy', url: sink.url });
    await attemptOf(sender, 'healthy');
    await sender.sendMany(names.flatMap((name) => events(5, { tenant: name })));
    await expect.poll(() => tokens.open).toBeGreaterThanOrEqual(4);
    for (const _ of times(3, Number)) expect(await attemptOf(sender, 'healthy')).toMatchObject({ status: 200 });
  });

  test('stopping while a token is awaited costs no attempt, and leaves nothing in the way', async () => {
    const { sender, tokens, send, until } = await withTokens(sqlite, { grants: never });
    const id = await send();
    await expect.poll(() => tokens.open).toBe(1);
    await sender.stop({ graceSeconds: 0 });
    tokens.answer = () => json(200, { access_token: 'late' });
    await sender.start();
    await until(id, { status: 'succeeded', attemptCount: 1 });
  });

  test('a token that the receiver quotes is kept out of the log, even where the excerpt cuts it', async () => {
    const grants = (_, grant) => grant({ access_token: `eyJ${'0123456789'.repeat(500)}` });
    const answer = ({ headers }) => [403, {}, `Refused ${headers.authorization} and ${headers.authorization}`];
    const { attempt } = await withTokens(sqlite, { grants, answer });
    expect((await attempt()).responseExcerpt).toBe('Refused Bearer [secret] and Bearer [secret]');
  });
});
