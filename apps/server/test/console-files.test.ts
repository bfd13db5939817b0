import { expect, test } from 'vitest';
import { startApi } from './api/running-api.js';

test.each([
  [416, { range: 'bytes=99999999-' }],
  [412, { 'if-match': '"another"' }],
])('a condition that a console file does not meet is a %i, and is not logged as a failure', async (status, headers) => {
  const { server, log } = await startApi();
  const response = await fetch(server.url, { headers });
  expect([response.status, await response.text()]).toEqual([status, '']);
  expect(response.headers.get('cache-control')).toBe('no-store');
  expect(log.join()).not.toContain('request failed');
});
