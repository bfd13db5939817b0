import { checkOptionNames, requireOption } from '@hookseal/protocol';
import type { ClaimResult, EventKey, FullInbox } from '../contract.js';
import { toBodyText } from './bodies.js';
import { driverOf, type RedisClient } from './drivers/choose.js';
import { shardOf, toMember } from './layout.js';
import { type LineMove, linesOn } from './lines.js';
import { queueCalls } from './queues.js';
import { recordCalls } from './records.js';
import * as scripts from './scripts/events.js';
import { serverCheck } from './server-check.js';
import { Shards } from './shards.js';

/** The options of `redisInbox()`. */
export interface RedisInboxOptions {
  /** What every key begins with, after the client's own `keyPrefix`. Default: `hookseal`. */
  prefix?: string;
  /** Whether to refuse to store events unless the server says that it has an append-only file. Default: true, except on Upstash. */
  requireAppendOnly?: boolean;
}

const MAX_PREFIX_LENGTH = 200;

type Moved = { line?: LineMove };

const whole = (ms: number) => String(Math.ceil(ms));
/** Encodes optional text so that empty text differs from none. */
const optional = (text: string | undefined) => (text === undefined ? '' : `=${text}`);

/**
 * An inbox on your own client from ioredis, node-redis or Upstash. Redis expires its records, so there is nothing to prune.
 *
 * @example
 * const inbox = redisInbox(new Redis(process.env.REDIS_URL));
 * app.post('/hooks', verifyWebhook({ secret, inbox, source: 'billing' }, handler));
 */
export function redisInbox(redis: RedisClient, options: RedisInboxOptions = {}): FullInbox {
  const driver = driverOf(redis);
  checkOptionNames("redisInbox()'s second argument", options, ['prefix', 'requireAppendOnly']);
  const { prefix = 'hookseal', requireAppendOnly = !driver.isDurable } = options;
  requireOption(
    typeof prefix === 'string' && /^\S+$/.test(prefix) && prefix.length <= MAX_PREFIX_LENGTH,
    `\`prefix\` must be a string of 1 to ${MAX_PREFIX_LENGTH} characters with no whitespace.`,
  );
  requireOption(typeof requireAppendOnly === 'boolean', '`requireAppendOnly` must be true or false.');

  const shards = new Shards(driver, prefix);
  const lines = linesOn(shards);
  const claim = shards.sharing<ClaimResult & Moved>(scripts.CLAIM);
  const store = shards.sharing<{ state: string } & Moved>(scripts.STORE);
  const checkedClaim = serverCheck('eviction', 'claimed');
  const checkedStore = serverCheck(requireAppendOnly ? 'eviction persistence' : 'eviction', 'stored');
  const [renew, complete, release] = [step(scripts.RENEW), step(scripts.COMPLETE), step(scripts.RELEASE)];
  const [countAttempt, forget, revive] = [step(scripts.COUNT_ATTEMPT), step(scripts.FORGET), step(scripts.REVIVE)];
  const [hasten, discard] = [step(scripts.HASTEN), step(scripts.DISCARD)];

  /** A script that acts on one event, and says whether it did. */
  function step(lua: string) {
    const run = shards.sharing<{ isDone?: boolean } & Moved>(lua);
    return async (event: EventKey, ...args: string[]) => {
      const member = toMember(event);
      const { isDone = false, line } = await run([shardOf(member), member, ...args]);
      if (line) await lines.follow(line);
      return isDone;
    };
  }

  return {
    async claim(bid) {
      const { token, leaseMs, retentionMs, id = '', type = '' } = bid;
      const member = toMember(bid);
      const shard = shardOf(member);
      const result = await checkedClaim(shard, (checks) =>
        claim([shard, member, token, whole(leaseMs), whole(retentionMs), id, type, checks]),
      );
      if (!result.line) return result;
      const { line, ...rest } = result;
      await lines.follow(line);
      return rest;
    },
    renew: (bid) => renew(bid, bid.token, whole(bid.leaseMs), whole(bid.retentionMs)),
    complete: (bid, answer = '') => complete(bid, bid.token, whole(bid.retentionMs), answer),
    async release(bid, { retryInMs, error } = { retryInMs: 0, error: '' }) {
      await release(
        bid,
        bid.token,
        whole(bid.retentionMs),
        retryInMs === undefined ? 'never' : whole(retryInMs),
        error,
      );
    },

    async store(event) {
      const { queue, orderingKey, id = '', type = '', meta } = event;
      const member = toMember(event);
      const shard = shardOf(member);
      const { encoding, body } = toBodyText(event.body);
      const { state, line } = await checkedStore(shard, (checks) =>
        store([shard, member, queue, optional(orderingKey), id, type, meta, encoding, body, checks]),
      );
      if (line) await lines.join(line);
      return state === 'stored';
    },
    countAttempt: (bid) => countAttempt(bid, bid.token),
    forget: async (bid) => void (await forget(bid, bid.token)),
    revive: (event) => revive(event, optional(event.queue)),
    ...queueCalls(shards, lines),

    hasten: (event) => hasten(event),
    discard: (event) => discard(event),
    ...recordCalls(shards),
  };
}
