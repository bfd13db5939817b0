import { timingSafeEqual } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkNamed, failures, probing, receiverWith } from './receivers.js';

test.each([
  ['has no fault', {}, []],
  ['re-serialises', { read: (body) => JSON.stringify(JSON.parse(body)) }, ['odd bytes', 'tampered whitespace']],
  ['decodes as Latin-1', { read: (body) => body.toString('latin1') }, ['non-ASCII text']],
  ['skips the window', { isFresh: () => true }, ['stale time', 'future time']],
  ['checks only the past', { isFresh: (age) => age <= 300 }, ['future time']],
  ['allows no clock ahead', { isFresh: (age) => age >= 0 && age <= 300 }, ['ahead, inside the window']],
  [
    'reads only the first signature',
    { entries: (list) => list.split(' ', 1) },
    ['good signature last', 'beside unknown versions'],
  ],
  [
    'refuses unknown versions',
    { entries: (list) => (list.split(' ').every((entry) => entry.startsWith('v1,')) ? list.split(' ') : []) },
    ['beside unknown versions'],
  ],
  ['accepts a prefix', { equal: (a, b) => b.startsWith(a) }, ['empty signature', 'truncated signature']],
])('a receiver that %s fails exactly its checks', async (_, fault, expected) => {
  const report = await probing(receiverWith(fault));
  expect(failures(report)).toEqual(expected);
  expect(report.ok).toBe(expected.length === 0);
});

test('a crash on malformed input has its own fix', async () => {
  const equal = (a, b) => a.startsWith('v1,') && timingSafeEqual(Buffer.from(a), Buffer.from(b));
  const report = await probing(receiverWith({ equal }));
  expect(failures(report)).toEqual(['empty signature', 'truncated signature', 'wrong encoding', 'non-ASCII signature']);
  expect(checkNamed(report, 'wrong encoding')).toMatchObject({ got: '500', fix: expect.stringContaining('Catch') });
});

test('a receiver that verifies nothing fails every bad request, each with an id of its own', async () => {
  const ids = [];
  const report = await probing((_, headers) => ids.push(headers['webhook-id']) && 200);
  const bad = report.checks.filter(({ expected, result }) => expected === '4xx' && result !== 'skip');
  expect(failures(report)).toEqual(bad.map(({ name }) => name));
  expect(failures(report)).toContain('forged signature');
  expect(ids.length - new Set(ids).size).toBe(1);
});

test.each([
  [[400], ['duplicate']],
  [[503, 200], []],
])('answers of %j to a duplicate fail %j', async (statuses, expected) => {
  const seen = new Set();
  const report = await probing((body, headers) => {
    if (seen.has(headers['webhook-id'])) return statuses.shift();
    seen.add(headers['webhook-id']);
    return receiverWith()(body, headers);
  });
  expect(failures(report)).toEqual(expected);
});

test('a receiver that reads headers in one case is caught', async () => {
  const decide = (body, headers, { rawHeaders }) =>
    rawHeaders.includes('webhook-id') ? receiverWith()(body, headers) : 401;
  expect(failures(await probing(decide))).toEqual(['header case']);
});

test('throttling does not pass for a refusal', async () => {
  const report = await probing((body, headers) => (receiverWith()(body, headers) === 200 ? 200 : 429));
  expect(checkNamed(report, 'forged signature')).toMatchObject({
    result: 'fail',
    fix: expect.stringContaining('thro'),
  });
});

test('another secret is one failure that names the likely cause', async () => {
  const report = await probing(receiverWith(), { secret: `whsec_${btoa('another key')}` });
  expect(failures(report)).toEqual(['valid request']);
  expect(report.checks[0].fix).toContain('The secret or the scheme is the likely cause');
  expect(new Set(report.checks.slice(1).map(({ result }) => result))).toEqual(new Set(['skip']));
});
