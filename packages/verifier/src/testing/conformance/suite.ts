import type { Inbox } from '../../inbox/contract.js';
import { claimChecks } from './claims.js';
import type { Bench } from './fixtures.js';
import { lineChecks } from './lines.js';
import { queueChecks } from './queue.js';
import { recordChecks } from './records.js';

/** What `inboxConformance` needs for each test of a store. */
export interface InboxUnderTest {
  /** A new, empty inbox. */
  inbox: Inbox<unknown>;
  /** Makes everything in it this much older, by moving its clock or its records' times. */
  advance(ms: number): unknown;
}

/**
 * Declares the tests that every inbox must pass, through your framework's `test`. `open` is called once for each.
 * Turn off the parts that your store does not have.
 *
 * @example
 * inboxConformance(test, async () => ({ inbox: await emptyInbox(), advance }), { queue: false, records: false });
 */
export function inboxConformance(
  test: (name: string, run: () => Promise<void>) => unknown,
  open: () => InboxUnderTest | Promise<InboxUnderTest>,
  { queue = true, records = queue }: { queue?: boolean; records?: boolean } = {},
): void {
  const checks = { ...claimChecks, ...(queue && { ...queueChecks, ...lineChecks }), ...(records && recordChecks) };
  for (const [name, check] of Object.entries(checks)) test(name, async () => check((await open()) as Bench));
}
