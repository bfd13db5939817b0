import { setTimeout as delay } from 'node:timers/promises';
import { badChecks } from './bad-checks.js';
import type { Check } from './check.js';
import { draftFor } from './draft.js';
import { needsPadding } from './event-body.js';
import { type Answer, exchange } from './exchange.js';
import { type ProbeOptions, settingsOf } from './options.js';
import type { ProbeCheck, ProbeReport } from './report.js';
import { plainCheck, validChecks } from './valid-checks.js';
import { verdict } from './verdict.js';

const MAX_SILENCES = 3;
// The waits before a copy is sent again. A receiver that completes an event after answering gives 503 to a copy that
// arrives in between.
const SETTLING_WAITS_MS = [100, 400, 1500];

/**
 * Contract-tests a live receiver. The valid requests are real events to it, so its handler runs. Rejects only for bad
 * options: a receiver that is wrong or unreachable gives a report whose `ok` is false.
 *
 * @example
 * const report = await probe({ url: 'http://localhost:3000/hooks', secret, scheme: 'stripe' });
 * assert.ok(report.ok, formatReport(report));
 */
export async function probe(options: ProbeOptions): Promise<ProbeReport> {
  const settings = settingsOf(options);
  const { scheme, url } = settings;
  let padded = needsPadding(settings);
  let silences = 0;

  async function run(check: Check): Promise<ProbeCheck> {
    const request = await check.build({ ...settings, draft: (shape) => draftFor(settings, padded, shape) });
    if (typeof request === 'string') return skipped(check, request);
    const send = () => exchange(settings, request);
    const answer = check.repeats ? await sendTwice(send) : await send();
    if (answer.status === undefined) silences += 1;
    return verdict(check, answer, settings);
  }

  let plain = await run(plainCheck);
  if (plain.result === 'fail' && padded && silences === 0) {
    // Padding is enough to fail a receiver that re-serialises the body. Another check reports that, so this one is
    // tried again without it.
    padded = false;
    plain = await run(plainCheck);
  }
  const checks = [plain];
  for (const check of [...validChecks, ...badChecks]) {
    if (plain.result === 'fail') checks.push(skipped(check, 'the valid request failed'));
    else if (silences >= MAX_SILENCES) checks.push(skipped(check, 'the receiver stopped answering'));
    else checks.push(await run(check));
  }
  const ok = checks.every(({ result }) => result !== 'fail');
  return { ok, url: url.origin + url.pathname, scheme: scheme.name, checks };
}

function skipped({ name, expected }: Check, reason: string): ProbeCheck {
  return { name, result: 'skip', expected, got: reason };
}

async function sendTwice(send: () => Promise<Answer>): Promise<Answer> {
  const first = await send();
  if (first.status === undefined || first.status >= 300) return first;
  let answer = await send();
  for (const waitMs of SETTLING_WAITS_MS) {
    if (answer.status !== 503 && answer.status !== 409) break;
    await delay(waitMs);
    answer = await send();
  }
  return answer;
}
