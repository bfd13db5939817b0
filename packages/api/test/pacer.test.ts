import { expect, test } from 'vitest';
import { Pacer, weightOf } from '../src/core/pacer.js';

test("a tenant's heavy requests go one at a time, past a failure, and no other tenant waits for them", async () => {
  const [pacer, started] = [new Pacer(), []];
  let fail: (error: Error) => void;
  const first = pacer.run('a', () => new Promise((_, reject) => (fail = reject)));
  const second = pacer.run('a', async () => started.push('a'));
  await pacer.run('b', async () => started.push('b'));
  expect(started).toEqual(['b']);
  fail(new Error('refused'));
  await expect(first).rejects.toThrow('refused');
  await second;
  expect(started).toEqual(['b', 'a']);
});

test("a request that waits long, as for a lock, does not hold up its tenant's next", async () => {
  const pacer = new Pacer();
  void pacer.run('a', () => new Promise(() => {}));
  expect(await pacer.run('a', async () => 'served')).toBe('served');
});

test('a page waits in another line than a payload search or a count', () => {
  const lineOf = (path) => weightOf({ method: 'get', access: 'deliveries:read', path: `/tenants/{tenant}/${path}` });
  expect(['deliveries', 'search/payloads', 'replay-preview'].map(lineOf)).toEqual(['history', 'scan', 'scan']);
});
