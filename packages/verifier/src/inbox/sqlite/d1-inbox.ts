import { checkOptionNames, requireOption } from '@hookseal/protocol';
import type { Claim, FullInbox } from '../contract.js';
import { misused, takenOver } from '../inbox-error.js';
import { inboxOn } from './dialect.js';
import { CLOUDFLARE_ROW_BYTES, parametersOf, type Row, type Step } from './engine.js';
import type { SqliteInboxOptions } from './sqlite-inbox.js';
import { complete, insistOnLease, LEASE_WAS_LOST } from './statements.js';
import { shareOnce } from './transaction.js';

/** The part of a D1 binding that the inbox uses. */
export interface D1Binding {
  prepare(sql: string): { bind(...values: unknown[]): unknown };
  batch(statements: unknown[]): Promise<{ results: unknown[] }[]>;
}

/**
 * Commits the statements and the event's completion in one batch, or none of them. It resolves to their results.
 *
 * @example
 * await tx([env.DB.prepare('INSERT INTO payments (id) VALUES (?)').bind(webhook.id)]);
 */
export type D1Transaction<Db extends D1Binding> = (
  statements: readonly ReturnType<Db['prepare']>[],
) => Promise<Awaited<ReturnType<Db['batch']>>>;

// Inboxes are cached by binding, because a Worker often makes one for each request, and should not check the tables and
// prune each time.
const made = new WeakMap<D1Binding, unknown>();

/**
 * An inbox in your own Cloudflare D1 database. It creates its tables on first use and prunes them as events arrive.
 *
 * @example
 * verifyWebhook({ secret: env.SECRET, inbox: d1Inbox(env.DB), source: 'billing' }, handler);
 */
export function d1Inbox<Db extends D1Binding>(d1: Db, options: SqliteInboxOptions = {}): FullInbox<D1Transaction<Db>> {
  requireOption(
    typeof d1?.prepare === 'function' && typeof d1.batch === 'function',
    'd1Inbox() takes a D1 binding, as in d1Inbox(env.DB). For Drizzle, pass its $client.',
  );
  checkOptionNames("d1Inbox()'s second argument", options, ['now']);
  if (options.now) return inboxIn(d1, options.now);
  if (!made.has(d1))
    made.set(
      d1,
      inboxIn(d1, () => Date.now()),
    );
  return made.get(d1) as FullInbox<D1Transaction<Db>>;
}

function inboxIn<Db extends D1Binding>(d1: Db, now: () => number): FullInbox<D1Transaction<Db>> {
  function bound({ statements, values }: Omit<Step, 'kind'>): unknown[] {
    const nowMs = now();
    return statements.map((each) => d1.prepare(each.text).bind(...parametersOf(each, values, nowMs)));
  }

  // A batch is one transaction, and D1 answers once it is durable.
  const run = async (step: Step) => (await d1.batch(bound(step))).map(({ results }) => results as Row[]);

  async function commitWith(claim: Claim, statements: readonly unknown[]): Promise<Awaited<ReturnType<Db['batch']>>> {
    if (!Array.isArray(statements) || !statements.every((each) => typeof each?.bind === 'function' && 'all' in each)) {
      throw misused('On D1, tx() takes an array of statements that have not run: tx([db.prepare(sql).bind(id)]).');
    }
    const ours = bound({ statements: [insistOnLease, complete], values: claim });
    try {
      return (await d1.batch([...ours, ...statements])).slice(ours.length) as Awaited<ReturnType<Db['batch']>>;
    } catch (error) {
      throw String(Object(error).message).includes(LEASE_WAS_LOST) ? takenOver() : error;
    }
  }

  return {
    ...inboxOn({ maxRowBytes: CLOUDFLARE_ROW_BYTES, isLocal: false, run }, now),
    share: (claim, signal) =>
      shareOnce<D1Transaction<Db>>(
        signal,
        (committing) => (statements) => committing.later(() => commitWith(claim, statements)),
      ),
  };
}
