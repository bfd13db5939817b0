import { verifyWebhook } from '@hookseal/middleware/express';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { secret, withInbox } from '../../verifier/test/receiver/receiving.js';
import { serving } from './serving.js';

test.each([
  ['a statusCode', () => ({ statusCode: 503, body: 'busy' })],
  ['the Express response', (_webhook, { request }) => request.res.sendStatus(503)],
])('a failure returned as %s does not complete the event', async (_name, fail) => {
  const handler = vi.fn().mockImplementationOnce(fail);
  const { post } = await serving({ options: withInbox(), handler });
  expect((await post({ id: 'msg_1' })).status).toBe(503);
  expect((await post({ id: 'msg_1' })).status).toBe(200);
  expect(handler).toHaveBeenCalledTimes(2);
});

test('a failure that the handler sends and does not return leaves the event to its retry', async () => {
  const handler = vi.fn().mockImplementationOnce((_webhook, { request }) => void request.res.sendStatus(503));
  const onOutcome = vi.fn();
  const { post } = await serving({ options: { ...withInbox(), onOutcome }, handler });
  expect((await post({ id: 'msg_1' })).status).toBe(503);
  await expect.poll(() => onOutcome.mock.calls[0]?.[0].reason).toBe('handler_declined');
  expect((await post({ id: 'msg_1' })).status).toBe(200);
  expect(handler).toHaveBeenCalledTimes(2);
});

test('a handler that succeeds after a timeout has answered still completes the event', async () => {
  let response;
  const keepResponse = (_request, own, next) => {
    response = own;
    next();
  };
  const handler = vi.fn().mockImplementationOnce(() => void response.sendStatus(503));
  const onOutcome = vi.fn();
  const { post } = await serving({ before: [keepResponse], options: { ...withInbox(), onOutcome }, handler });
  expect((await post({ id: 'msg_1' })).status).toBe(503);
  await expect.poll(() => onOutcome.mock.calls[0]?.[0].reason).toBe('handled');
  expect((await post({ id: 'msg_1' })).status).toBe(200);
  expect(handler).toHaveBeenCalledTimes(1);
});

test("an HTTP client's response is not an answer", async () => {
  const upstream = { status: 201, statusText: 'Created', headers: { 'set-cookie': 'session=1' }, body: 'private' };
  const { post } = await serving({ handler: () => upstream });
  const response = await post();
  expect([response.status, response.headers.get('set-cookie'), await response.text()]).toEqual([200, null, '']);
});

test.each([undefined, null, {}, Number.NaN])('a dedupeKey made by printing %s merges no events', async (field) => {
  const { post } = await serving({ options: { ...withInbox(), dedupeKey: () => `${field}` }, handler() {} });
  expect((await post()).status).toBe(500);
});

test.each([
  [503, 'handler_declined', 0],
  [202, 'handled', 1],
])('a %i sent before the route is reached settles the event as %s', async (status, reason, runs) => {
  const route = vi.fn();
  const onOutcome = vi.fn();
  const answerEarly = (request, response, next) => {
    request.once('end', () => response.sendStatus(status));
    next();
  };
  const { post } = await serving({ before: [answerEarly], options: { ...withInbox(), onOutcome }, after: [route] });
  await post();
  await expect.poll(() => onOutcome).toHaveBeenCalledWith(expect.objectContaining({ reason }));
  expect(route).toHaveBeenCalledTimes(runs);
});

test.each([
  ['a tolerance beside resolve', () => verifyWebhook({ resolve() {}, toleranceSeconds: '300' })],
  ['a clock beside resolve', () => verifyWebhook({ resolve() {}, now: Date.now() })],
  ['an Express handler', () => verifyWebhook({ secret }, (_request, _response, _next) => {})],
  ['a path for a database', () => sqliteInbox('app.db')],
  ["a receiver's option on the inbox", () => sqliteInbox(new Database(':memory:'), { retentionDays: 90 })],
])('%s is refused at construction', (_name, construct) => {
  expect(construct).toThrow(expect.objectContaining({ name: 'WebhookError', code: 'invalid_option' }));
});
