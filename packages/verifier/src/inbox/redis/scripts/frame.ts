// KEYS holds shards' roots, with the client's key prefix applied. Every key is built on one, and so shares its slot.
//
// A Redis at its memory limit refuses a script only if its first write is one that can grow. Scripts that work off a
// backlog therefore begin with a removal, and a full server can still be drained.

/**
 * A script that runs `body` once for each call in its one argument, a JSON list. Each call is the index of its root in
 * KEYS, followed by its `parameters`. The reply is a JSON list, with a prefix that keeps Upstash's client from parsing
 * it. A call that throws does not fail the others.
 */
export function script(parameters: string[], helpers: string, body: string): string {
  return `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local root, replies = nil, {}
local function index(kind, queue) return root .. kind .. ':' .. queue end
${helpers}
local function step(${parameters.join(', ')})${body}
end
for at, call in ipairs(cjson.decode(ARGV[1])) do
  root = KEYS[call[1]]
  local isDone, reply = pcall(step, unpack(call, 2))
  replies[at] = isDone and reply or {failure = type(reply) == 'table' and reply.err or tostring(reply)}
end
return '=' .. cjson.encode(replies)`;
}

/** `open` reads a record into these variables. A key of another type holds no record, and refuses to be written. */
export const RECORD = `
local member, key, state, owner, firstSeen, leaseUntil, queue, attempts, orderingKey, place, isBehind
local function open(name, isLikelyNew)
  member, key = name, root .. 'event:' .. name
  local fields = isLikelyNew and redis.call('EXISTS', key) == 0 and {} or redis.pcall('HMGET', key,
    'state', 'token', 'firstSeenMs', 'leaseUntilMs', 'queue', 'attempts', 'orderingKey', 'place', 'behind')
  if fields.err and not fields.err:find('WRONGTYPE') then error(fields) end
  state, owner, firstSeen, leaseUntil, queue, attempts, orderingKey, place, isBehind = unpack(fields)
  firstSeen, leaseUntil, attempts = tonumber(firstSeen), tonumber(leaseUntil) or 0, tonumber(attempts) or (state and 1 or 0)
end
local function field(name) return redis.call('HGET', key, name) or nil end
`;

export const STATE = `
local function shownState()
  if state ~= 'processing' then return state end
  if owner and leaseUntil > now then return 'running' end
  return queue and 'waiting' or 'failed'
end
`;

export const REQUEST = `
local latin1
local function asLatin1(bytes)
  if not latin1 then
    latin1 = {}
    for byte = 128, 255 do latin1[string.char(byte)] = string.char(192 + math.floor(byte / 64), 128 + byte % 64) end
  end
  return (bytes:gsub('[\\128-\\255]', latin1))
end
local function addRequest(reply)
  reply.meta, reply.body, reply.encoding = field('meta'), field('body') or '', field('encoding')
  if not reply.encoding then reply.encoding, reply.body = 'latin1', asLatin1(reply.body) end
  return reply
end
`;

/**
 * Adds a queue to the shard's list of queues, or removes it if it is empty. If a full server refuses that, a later call
 * corrects the list.
 */
export const QUEUE_LIST = `
local function noteQueue(name)
  local isUsed = redis.call('EXISTS', index('due', name), index('behind', name), index('dead', name)) > 0
  if isUsed then redis.pcall('ZADD', root .. 'queues', '0', name) else redis.pcall('ZREM', root .. 'queues', name) end
end
`;

export const UNLIST_DEAD = `
local function unlistDead(ofQueue, name)
  redis.call('ZREM', index('dead', ofQueue), name)
  redis.call('ZREM', index('dead-expiry', ofQueue), name)
end
`;

/**
 * How long an event waits behind another before a worker checks its line: as long as it has already waited, within
 * these bounds.
 */
export const LINE_CHECK_MS = { least: 5000, most: 60_000 };

/**
 * Updates the indexes of the record that `open` has read. An index is written before its record, because an entry with
 * no record does no harm.
 */
export const INDEXES = `${UNLIST_DEAD}
local function inLine(move)
  return place and {queue = queue, orderingKey = orderingKey, [move] = place .. ' ' .. member} or nil
end
local function schedule(untilMs, isRunning)
  redis.call('ZREM', index('running', queue), member)
  if isRunning then redis.call('ZADD', index('running', queue), untilMs, member) end
  if not isBehind then redis.call('ZADD', index('due', queue), untilMs, member) end
end
local function unschedule()
  if not queue then return end
  redis.call('ZREM', index(isBehind and 'behind' or 'due', queue), member)
  redis.call('ZREM', index('running', queue), member)
end
local function enqueue(toQueue, toLine)
  redis.call('ZADD', root .. 'queues', '0', toQueue)
  local formerQueue = queue
  queue, orderingKey, isBehind, leaseUntil = toQueue, toLine, toLine, math.max(leaseUntil, now)
  if toLine then redis.call('ZADD', index('behind', queue), now + ${LINE_CHECK_MS.least}, member) end
  schedule(leaseUntil, owner)
  if state == 'dead' then
    unlistDead(formerQueue, member)
    redis.call('HDEL', key, 'diedMs', 'orderingKey')
  end
  redis.call('HSET', key, 'state', 'processing', 'queue', queue, 'firstSeenMs', firstSeen or now, 'leaseUntilMs', leaseUntil)
  if toLine then
    place = time[1] .. '.' .. time[2] .. '.' .. #replies
    redis.call('HSET', key, 'orderingKey', toLine, 'place', place, 'behind', '1')
  end
  if state then redis.call('PERSIST', key) end
  return inLine('joins')
end
`;
