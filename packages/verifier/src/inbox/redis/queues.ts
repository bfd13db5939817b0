import { withDeadline } from '@hookseal/protocol';
import type { DueClaim, DueEvent, Inbox } from '../contract.js';
import { InboxError } from '../inbox-error.js';
import { defineScript, type RedisClient, type Scalar } from './client.js';
import { declaredKeys, fromMember, shardOf, toMember } from './layout.js';
import { LIST_DEAD, PEEK, TAKE } from './scripts.js';

// Both under the limit on an inbox call, so that a silent node cannot cost a worker what the other nodes gave it.
const PEEK_LIMIT_MS = 1000;
const POLL_LIMIT_MS = 1900;

type Row = [member: Buffer, meta: Buffer, firstSeenMs: Buffer, attempts: Buffer, ...rest: Buffer[]];

const toEvent = ([member, meta, firstSeenMs, attempts]: Row) => ({
  ...fromMember(String(member)),
  meta: String(meta),
  firstSeenMs: Number(firstSeenMs),
  attempts: Number(attempts),
});

/** The calls that look at a queue, and so at every shard. */
export function queueCalls(redis: RedisClient, roots: string[]): Pick<Inbox, 'claimDue' | 'listDead'> {
  const peekOne = defineScript<Scalar[][]>(redis, PEEK, 1);
  const peekAll = defineScript<Scalar[][]>(redis, PEEK, roots.length);
  const take = defineScript<Row[]>(redis, TAKE);
  const listDead = defineScript<Row[]>(redis, LIST_DEAD);
  let sharded = redis.isCluster;

  async function waiting(group: string[], queue: string, limit: number): Promise<{ root: string; waitedMs: number }[]> {
    try {
      const shards = await (group.length === 1 ? peekOne : peekAll)(group, queue, limit);
      return group.flatMap((root, at) => (shards[at] ?? []).map((waitedMs) => ({ root, waitedMs: Number(waitedMs) })));
    } catch (error) {
      // A cluster behind a proxy looks like one server until it is asked about two slots.
      if (group.length === 1 || !String(error).includes('CROSSSLOT')) throw error;
      sharded = true;
      return (await Promise.all(group.map((root) => waiting([root], queue, limit)))).flat();
    }
  }

  // Looks first and then takes the longest due, wherever they are, so no shard waits on another's backlog.
  async function claimDue({ queue, limit, token, leaseMs }: DueClaim): Promise<DueEvent[]> {
    const startedMs = performance.now();
    const won: DueEvent[] = [];
    const failures: unknown[] = [];
    while (won.length < limit && !failures.length && performance.now() < startedMs + PEEK_LIMIT_MS) {
      const wanted = limit - won.length;
      const groups = sharded ? roots.map((root) => [root]) : [roots];
      const looks = groups.map((group) => waiting(group, queue, wanted));
      const due = await gather(looks, startedMs + PEEK_LIMIT_MS, failures);
      const shares = new Map<string, number>();
      for (const { root } of due.sort((a, b) => b.waitedMs - a.waitedMs).slice(0, wanted)) {
        shares.set(root, (shares.get(root) ?? 0) + 1);
      }
      const takes = [...shares].map(([root, share]) =>
        take(declaredKeys(root), queue, share, token, Math.ceil(leaseMs)),
      );
      const rows = await gather(takes, startedMs + POLL_LIMIT_MS, failures);
      for (const row of rows) won.push({ ...toEvent(row), body: row[4] as Buffer });
      if (due.length < wanted) break;
    }
    if (failures.length && !won.length) throw failures[0];
    return won;
  }

  return {
    claimDue,
    // In order of shard, then of name, so that the place of an event that is gone can still be worked out.
    async listDead(queue, limit, after) {
      const member = after && toMember(after);
      const pages = roots
        .slice(member ? shardOf(member) : 0)
        .map((root, at) => listDead(declaredKeys(root), queue, limit, member && at === 0 ? `(${member}` : '-'));
      const rows = (await Promise.all(pages)).flat().slice(0, limit);
      return rows.map((row) => ({ ...toEvent(row), diedMs: Number(row[4]), error: String(row[5]) }));
    },
  };
}

/** The results of the calls that succeed in time. The reasons of the others are added to `failures`. */
async function gather<T>(calls: Promise<T[]>[], deadlineMs: number, failures: unknown[]): Promise<T[]> {
  const silent = () => new InboxError('inbox_unavailable', 'Redis gave no answer to a poll. Check its nodes.');
  const leftMs = Math.max(0, deadlineMs - performance.now());
  const results = await Promise.allSettled(calls.map((call) => withDeadline(call, leftMs, silent)));
  for (const result of results) if (result.status === 'rejected') failures.push(result.reason);
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
