// The scripts that a worker runs on a shard's part of a queue, and those that keep lines.
import { INDEXES, LINE_CHECK_MS, QUEUE_LIST, RECORD, REQUEST, script, UNLIST_DEAD } from './frame.js';

// Limits on one command, so that Redis is never held for long.
const MOST_BODY_BYTES = 1_000_000;
const MOST_LINE_CHECKS = 16;
const MOST_LOOKS = 1000;

/** How long the due events have waited. With `tend`, also the events whose lines should be checked. */
export const PEEK = script(
  ['ofQueue', 'limit', 'tend'],
  RECORD + INDEXES + QUEUE_LIST,
  `
  local due = redis.call('ZRANGEBYSCORE', index('due', ofQueue), '-inf', now, 'WITHSCORES', 'LIMIT', '0', limit)
  local waitsMs, checks, behind = {}, {}, index('behind', ofQueue)
  for at = 2, #due, 2 do waitsMs[at / 2] = now - due[at] end
  if tend == '' then return {waitsMs = waitsMs} end
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', behind, '-inf', now, 'LIMIT', 0, ${MOST_LINE_CHECKS})) do
    open(name)
    redis.call('ZREM', behind, name)
    if isBehind and queue == ofQueue then
      redis.call('ZADD', behind, now + math.min(math.max(now - firstSeen, ${LINE_CHECK_MS.least}), ${LINE_CHECK_MS.most}), name)
      checks[#checks + 1] = inLine('joins')
    end
  end
  noteQueue(ofQueue)
  return {waitsMs = waitsMs, checks = checks}`,
);

export const TAKE = script(
  ['ofQueue', 'limit', 'token', 'leaseMs', 'mostBytes'],
  `${RECORD}${INDEXES}${REQUEST}local bytes = 0
local function sizeOver(most)
  local size = most and redis.call('HSTRLEN', key, 'body')
  if not size or size <= most then return nil end
  if field('encoding') == 'base64' then size = size / 4 * 3 - #field('body'):sub(-2):match('=*$') end
  return size > most and size or nil
end`,
  `
  local due, untilMs, won = index('due', ofQueue), now + leaseMs, {}
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', '0', limit)) do
    if bytes > ${MOST_BODY_BYTES} then break end
    open(name)
    if queue == ofQueue and state == 'processing' and not isBehind then
      local unread = sizeOver(tonumber(mostBytes))
      if not owner and not unread then attempts = attempts + 1 end
      schedule(untilMs, true)
      redis.call('HSET', key, 'token', token, 'leaseUntilMs', untilMs, 'attempts', attempts)
      local event = {member = name, firstSeenMs = firstSeen, attempts = attempts, wasInterrupted = owner ~= false,
        error = field('error'), unreadBytes = unread}
      if unread then event.meta, event.encoding, event.body = field('meta'), 'utf8', '' else addRequest(event) end
      won[#won + 1] = event
      bytes = bytes + #won[#won].body
    else
      redis.call('ZREM', due, name)
      redis.call('ZREM', index('running', ofQueue), name)
    end
  end
  return {won = won}`,
);

/** Base64 is cut between its groups, so the part wanted begins `skip` bytes into the reply. */
export const READ_BODY = script(
  ['name', 'start', 'length'],
  RECORD + REQUEST,
  `
  open(name)
  local body = queue and field('body')
  if not body then return {} end
  if field('encoding') ~= 'base64' then
    return {part = {encoding = 'latin1', body = asLatin1(body:sub(start + 1, start + length)), skip = 0}}
  end
  body = body:sub(math.floor(start / 3) * 4 + 1, math.ceil((start + length) / 3) * 4)
  return {part = {encoding = 'base64', body = body, skip = start % 3}}`,
);

/** In the reply, `next` is where to continue if the script stopped among entries whose records have expired. */
export const LIST_DEAD = script(
  ['ofQueue', 'limit', 'from'],
  RECORD + UNLIST_DEAD,
  `
  local page = {}
  for _ = 1, ${MOST_LOOKS} do
    local name = redis.call('ZRANGEBYLEX', index('dead', ofQueue), from, '+', 'LIMIT', 0, 1)[1]
    if not name or #page == tonumber(limit) then return {page = page} end
    open(name)
    if queue == ofQueue and state == 'dead' then
      page[#page + 1] = {member = name, meta = field('meta'), firstSeenMs = firstSeen, attempts = attempts,
        diedMs = tonumber(field('diedMs')), error = field('error') or ''}
    else
      unlistDead(ofQueue, name)
    end
    from = '(' .. name
  end
  return {page = page, next = from}`,
);

/** Removes one entry from a line, and appends another if the line lacks it. Either entry may be empty. */
export const MOVE_IN_LINE = script(
  ['name', 'leaves', 'joins'],
  '',
  `
  local line = root .. 'line:' .. name
  redis.call('ZREM', line, leaves)
  if joins ~= '' then redis.call('ZADD', line, 'NX', (redis.call('ZRANGE', line, -1, -1, 'WITHSCORES')[2] or 0) + 1, joins) end
  return {first = redis.call('ZRANGE', line, 0, 0)[1]}`,
);

/** Makes the first event of a line due, unless its record has left that place. */
export const ADMIT = script(
  ['name', 'itsPlace'],
  RECORD + INDEXES,
  `
  open(name)
  if place ~= itsPlace then return {isGone = true} end
  if not isBehind then return {} end
  isBehind, leaseUntil = false, math.max(leaseUntil, now)
  schedule(leaseUntil, owner)
  redis.call('ZREM', index('behind', queue), member)
  redis.call('HDEL', key, 'behind')
  redis.call('HSET', key, 'leaseUntilMs', leaseUntil)
  return {}`,
);
