import { withDeadline } from '@hookseal/protocol';
import type { DeadRecord, DueClaim, DueEvent, EventKey, InboxQueue } from '../contract.js';
import { InboxError } from '../inbox-error.js';
import { type BodyText, fromBodyText } from './bodies.js';
import { fromMember, shardOf, toMember } from './layout.js';
import type { LineMove, Lines } from './lines.js';
import { LIST_DEAD, PEEK, READ_BODY, TAKE } from './scripts/queues.js';
import { type Call, listOf, type Shards } from './shards.js';

// These add up to less than the limit on a worker's call, so that one silent node cannot make the worker lose the
// events that the other nodes gave it.
const PEEK_LIMIT_MS = { spread: 1000, oneServer: 3000 };
const TAKE_LIMIT_MS = 5000;
const LAST_ROUND_MS = 1000;
const TEND_EVERY_MS = 1000;

/** A record in the form in which a script returns it. */
export type Named<Record> = Omit<Record, keyof EventKey> & { member: string };
type Taken = Named<Omit<DueEvent, 'body'>> & BodyText;

export const withKey = <Rest extends { member: string }>({ member, ...rest }: Rest) => ({
  ...fromMember(member),
  ...rest,
});

/** The calls that look at a queue, and so at every shard. */
export function queueCalls(shards: Shards, lines: Lines): Pick<InboxQueue, 'claimDue' | 'readBody' | 'listDead'> {
  const tendedMs = new Map<string, number>();

  async function peek(queue: string, limit: number, failures: unknown[]) {
    const shouldTend = performance.now() >= (tendedMs.get(queue) ?? -TEND_EVERY_MS) + TEND_EVERY_MS;
    if (shouldTend) tendedMs.set(queue, performance.now());
    const calls = shards.numbers.map((shard): Call => [shard, queue, String(limit), shouldTend ? 'tend' : '']);
    const looks = shards.together<{ waitsMs: number[]; checks?: LineMove[] }>(PEEK, calls);
    const replies = await gather(looks, PEEK_LIMIT_MS[shards.isSpread ? 'spread' : 'oneServer'], failures);
    return {
      due: replies.flatMap((reply, shard) => listOf(reply?.waitsMs).map((waitedMs) => ({ shard, waitedMs }))),
      checks: replies.flatMap((reply) => listOf(reply?.checks)),
    };
  }

  async function take(
    { queue, token, leaseMs, mostBodyBytes }: DueClaim,
    due: { shard: number }[],
    failures: unknown[],
  ) {
    const shares = new Map<number, number>();
    for (const { shard } of due) shares.set(shard, (shares.get(shard) ?? 0) + 1);
    const calls = [...shares].map(
      ([shard, share]): Call => [shard, queue, `${share}`, token, `${Math.ceil(leaseMs)}`, `${mostBodyBytes ?? ''}`],
    );
    const replies = await gather(shards.together<{ won: Taken[] }>(TAKE, calls), TAKE_LIMIT_MS, failures);
    return replies
      .flatMap((reply) => listOf(reply?.won))
      .map(({ encoding, body, ...event }) => ({ ...withKey(event), body: fromBodyText({ encoding, body }) }));
  }

  async function deadIn(shard: number, queue: string, limit: number, from: string): Promise<DeadRecord[]> {
    const call: Call = [shard, queue, String(limit), from];
    const { page, next } = await shards.alone<{ page: Named<DeadRecord>[]; next?: string }>(LIST_DEAD, call);
    const dead = listOf(page).map(withKey);
    return next ? [...dead, ...(await deadIn(shard, queue, limit - dead.length, next))] : dead;
  }

  return {
    // It first looks at every shard, and then takes the events that have been due longest, so that no shard waits
    // behind another's backlog.
    async claimDue(claim) {
      const untilMs = performance.now() + LAST_ROUND_MS;
      const won: DueEvent[] = [];
      const failures: unknown[] = [];
      while (won.length < claim.limit && !failures.length && performance.now() < untilMs) {
        const wanted = claim.limit - won.length;
        const { due, checks } = await peek(claim.queue, wanted, failures);
        const longest = due.sort((left, right) => right.waitedMs - left.waitedMs).slice(0, wanted);
        const [taken] = await Promise.all([take(claim, longest, failures), ...checks.map(lines.follow)]);
        won.push(...taken);
        if (taken.length === due.length && !checks.length) break;
      }
      if (failures.length && !won.length) throw failures[0];
      return won;
    },
    async readBody(event, start, length) {
      const member = toMember(event);
      const call: Call = [shardOf(member), member, `${start}`, `${length}`];
      const { part } = await shards.alone<{ part?: BodyText & { skip: number } }>(READ_BODY, call);
      return part && fromBodyText(part).subarray(part.skip, part.skip + length);
    },
    // The order is by shard and then by name, so that a page can start after an event that no longer exists.
    async listDead(queue, limit, after) {
      const member = after && toMember(after);
      const pages = shards.numbers
        .slice(member ? shardOf(member) : 0)
        .map((shard, at) => deadIn(shard, queue, limit, member && at === 0 ? `(${member}` : '-'));
      return (await Promise.all(pages)).flat().slice(0, limit);
    },
  };
}

/** The results of the calls that succeed in time. The reasons of the others are added to `failures`. */
function gather<Reply>(calls: Promise<Reply>[], limitMs: number, failures: unknown[]): Promise<(Reply | undefined)[]> {
  const silent = () => new InboxError('inbox_unavailable', 'Redis gave no answer to a poll. Check its nodes.');
  return Promise.all(
    calls.map((call) => withDeadline(call, limitMs, silent).catch((error) => void failures.push(error))),
  );
}
