import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gate, receiving, withInbox } from './receiving.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const down = () => Promise.reject(new Error('connection refused'));

/** Starts an event whose handler runs until `finish`. */
async function running(options = withInbox()) {
  const receiver = receiving(options);
  const [started, finished] = [gate(), gate()];
  const answer = receiver.send((_, context) => {
    started.open(context);
    return finished.opened;
  });
  return { ...receiver, answer, context: await started.opened, finish: finished.open };
}

test('the lease is renewed while the handler runs, and a copy is told when to retry', async () => {
  const { send, answer, context, finish } = await running();
  await vi.advanceTimersByTimeAsync(305_000);
  expect(await send(() => {})).toMatchObject({ status: 503, headers: { 'retry-after': '25' } });
  finish();
  expect([(await answer).status, context.signal.aborted, vi.getTimerCount()]).toEqual([200, false, 0]);
});

test('renewal is capped: the signal fires, and the retry runs once the lease ends', async () => {
  const { send, answer, context, reasons, problems } = await running();
  const { signal } = context;
  await vi.advanceTimersByTimeAsync(600_000);
  expect([(await answer).status, signal.aborted]).toEqual([503, true]);
  expect(problems[0].error.message).toMatch(/maxHandlerSeconds/);
  await send(() => {});
  await vi.advanceTimersByTimeAsync(30_000);
  await send(() => {});
  expect(reasons()).toEqual(['lease_lost', 'in_progress', 'handled']);
});

test('a handler that returns early on its signal has not completed the event', async () => {
  const { send, context, finish, reasons } = await running({ ...withInbox(), maxHandlerSeconds: 1 });
  context.signal.addEventListener('abort', () => finish());
  await vi.advanceTimersByTimeAsync(1000);
  await send(() => {});
  expect(reasons()).toEqual(['lease_lost', 'handled']);
});

test('the signal fires when another run has taken the event', async () => {
  const { send, answer, context } = await running();
  vi.setSystemTime(Date.now() + 31_000);
  expect((await send(() => {})).status).toBe(200);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([(await answer).status, context.signal.reason.code]).toEqual([503, 'lease_lost']);
});

test('one failed renewal is survived; two abort the handler before the lease ends', async () => {
  const options = withInbox();
  const renew = vi.spyOn(options.inbox, 'renew').mockImplementationOnce(down);
  const { context } = await running(options);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(context.signal.aborted).toBe(false);
  renew.mockImplementation(down);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(context.signal.aborted).toBe(true);
});

test('a claim that hangs is answered 503, and its late win is released', async () => {
  const options = withInbox();
  const { claim } = options.inbox;
  const [asked, online] = [gate(), gate()];
  vi.spyOn(options.inbox, 'claim').mockImplementationOnce((bid) => {
    asked.open();
    return online.opened.then(() => claim(bid));
  });
  const { send, reasons } = receiving(options);
  const answer = send(() => {});
  await asked.opened;
  await vi.advanceTimersByTimeAsync(2000);
  expect(await answer).toMatchObject({ status: 503, headers: { 'retry-after': '5' } });
  const release = vi.spyOn(options.inbox, 'release');
  online.open();
  await vi.waitFor(() => expect(release).toHaveResolved(), { timeout: 15_000 });
  await send(() => {});
  expect(reasons()).toEqual(['inbox_unavailable', 'handled']);
});

test('a completion that fails is answered 503 and recorded later, so the retry is a duplicate', async () => {
  const options = withInbox();
  vi.spyOn(options.inbox, 'complete').mockImplementationOnce(down).mockImplementationOnce(down);
  const { send, reasons } = receiving(options);
  await send(() => {});
  await vi.advanceTimersByTimeAsync(1000);
  await send(() => {});
  expect(reasons()).toEqual(['inbox_unavailable', 'duplicate']);
});

test('an event costs two inbox calls, and a duplicate one', async () => {
  const options = withInbox();
  const spies = ['claim', 'complete', 'renew', 'release'].map((name) => vi.spyOn(options.inbox, name));
  const { send } = receiving(options);
  await send(() => {});
  await send(() => {});
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([2, 1, 0, 0]);
});
