// The scripts that act on one event. A reply's `line` says what is left to do in the event's line; see lines.ts.
import { SERVER_CHECK } from '../server-check.js';
import { INDEXES, RECORD, STATE, script } from './frame.js';

// How many expired entries one call removes. It is more than the one entry that a dead event adds, and too few to stall
// the server.
const PRUNE_BATCH = 100;

const EVENT = RECORD + INDEXES;
const CLAIM_TERMS = ['name', 'token', 'leaseMs', 'retentionMs'];

/** An empty label counts as no label. */
const WRITE_LABELLED = `
local function writeLabelled(id, kind, ...)
  if id ~= '' and kind ~= '' then return redis.call('HSET', key, 'id', id, 'type', kind, ...) end
  if id ~= '' then return redis.call('HSET', key, 'id', id, ...) end
  if kind ~= '' then return redis.call('HSET', key, 'type', kind, ...) end
  redis.call('HSET', key, ...)
end
`;

const HOLD = `
local function hold(leaseMs, retentionMs)
  if queue then return schedule(now + leaseMs, true) end
  redis.call('PEXPIRE', key, tonumber(leaseMs) > tonumber(retentionMs) and leaseMs or retentionMs)
end
`;

// Redis takes longer to format a number than to write it, and a batch's claims mostly have the same ones.
const DIGITS = `
local texts = {}
local function digits(number)
  texts[number] = texts[number] or string.format('%d', number)
  return texts[number]
end
`;

export const CLAIM = script(
  [...CLAIM_TERMS, 'id', 'kind', 'checks'],
  EVENT + HOLD + WRITE_LABELLED + DIGITS + SERVER_CHECK,
  `
  open(name, true)
  if state == 'completed' then return {state = state, answer = field('answer')} end
  if leaseUntil > now and owner ~= token then return {state = 'processing', leaseLeftMs = leaseUntil - now} end
  local fault = serverFault(checks)
  if fault then return {state = fault} end
  local line = state == 'dead' and enqueue(queue, orderingKey) or nil
  if owner ~= token then attempts = attempts + 1 end
  writeLabelled(id, kind,
    'state', 'processing', 'token', token, 'firstSeenMs', digits(firstSeen or now),
    'leaseUntilMs', digits(now + leaseMs), 'attempts', digits(attempts))
  hold(leaseMs, retentionMs)
  return {state = 'claimed', firstSeenMs = firstSeen or now, attempts = attempts, line = line}`,
);

export const RENEW = script(
  CLAIM_TERMS,
  EVENT + HOLD,
  `
  open(name)
  if owner ~= token or state == 'completed' then return {isDone = owner == token} end
  redis.call('HDEL', key, 'leaseUntilMs')
  redis.call('HSET', key, 'leaseUntilMs', now + leaseMs)
  hold(leaseMs, retentionMs)
  return {isDone = true}`,
);

// Completing an event's first run in a receiver changes only two fields. Any other record is deleted and written again,
// because a hash that has held a long value, such as a body or an error, stays large in memory.
export const COMPLETE = script(
  ['name', 'token', 'retentionMs', 'answer'],
  EVENT + WRITE_LABELLED,
  `
  key = root .. 'event:' .. name
  local found = redis.pcall('HMGET', key, 'token', 'queue', 'attempts')
  local line
  if found[1] == token and not found[2] and found[3] == '1' then
    redis.call('HDEL', key, 'leaseUntilMs')
    redis.call('HSET', key, 'state', 'completed')
  else
    open(name)
    if owner ~= token then return {} end
    line = inLine('leaves')
    local id, kind = field('id') or '', field('type') or ''
    unschedule()
    redis.call('DEL', key)
    writeLabelled(id, kind, 'state', 'completed', 'token', token, 'firstSeenMs', firstSeen or now, 'attempts', attempts)
  end
  if answer ~= '' then redis.call('HSET', key, 'answer', answer) end
  redis.call('PEXPIRE', key, retentionMs)
  return {isDone = true, line = line}`,
);

export const RELEASE = script(
  ['name', 'token', 'retentionMs', 'retryInMs', 'reason'],
  EVENT,
  `
  open(name)
  if owner ~= token or state == 'completed' then return {} end
  local untilMs = now + (tonumber(retryInMs) or 0)
  redis.call('HDEL', key, 'token')
  redis.call('HSET', key, 'leaseUntilMs', untilMs)
  if reason ~= '' then redis.call('HSET', key, 'error', reason) end
  if not queue then return {} end
  if retryInMs ~= 'never' then
    schedule(untilMs)
    return {}
  end

  local dead, expiry = index('dead', queue), index('dead-expiry', queue)
  for _, expired in ipairs(redis.call('ZRANGEBYSCORE', expiry, '-inf', now - 1, 'LIMIT', 0, ${PRUNE_BATCH})) do
    unlistDead(queue, expired)
  end
  redis.call('ZADD', dead, 0, member)
  redis.call('ZADD', expiry, now + retentionMs, member)
  unschedule()
  redis.call('HSET', key, 'state', 'dead', 'diedMs', now)
  redis.call('HDEL', key, 'place', 'behind')
  for _, kept in ipairs({key, dead, expiry}) do
    if redis.call('PTTL', kept) < tonumber(retentionMs) then redis.call('PEXPIRE', kept, retentionMs) end
  end
  return {line = inLine('leaves')}`,
);

// If the event waits behind another, a second copy adds it to its line again, in case the receiver of the first copy
// stopped before that step.
export const STORE = script(
  ['name', 'toQueue', 'toLine', 'id', 'kind', 'meta', 'encoding', 'body', 'checks'],
  EVENT + WRITE_LABELLED + SERVER_CHECK,
  `
  open(name)
  if state == 'completed' or (queue and state ~= 'dead') then return {state = 'known', line = isBehind and inLine('joins') or nil} end
  local fault = serverFault(checks)
  if fault then return {state = fault} end
  local line = enqueue(toQueue, toLine ~= '' and toLine:sub(2))
  writeLabelled(id, kind, 'meta', meta, 'encoding', encoding, 'body', body, 'attempts', '0')
  if state then redis.call('HDEL', key, 'error') end
  return {state = 'stored', line = line}`,
);

export const REVIVE = script(
  ['name', 'ofQueue'],
  EVENT,
  `
  open(name)
  if state ~= 'dead' or (ofQueue ~= '' and ofQueue:sub(2) ~= queue) then return {} end
  redis.call('HDEL', key, 'error')
  redis.call('HSET', key, 'attempts', '0')
  return {isDone = true, line = enqueue(queue, orderingKey)}`,
);

export const COUNT_ATTEMPT = script(
  ['name', 'token'],
  RECORD,
  `
  open(name)
  if owner ~= token or state ~= 'processing' then return {} end
  redis.call('HDEL', key, 'attempts')
  redis.call('HSET', key, 'attempts', attempts + 1)
  return {isDone = true}`,
);

const REMOVE = `
local function remove()
  unschedule()
  if state == 'dead' then unlistDead(queue, member) end
  redis.call('DEL', key)
  return {isDone = true, line = inLine('leaves')}
end
`;

export const FORGET = script(
  ['name', 'token'],
  EVENT + REMOVE,
  `
  open(name)
  return owner == token and state == 'processing' and remove() or {}`,
);

export const DISCARD = script(
  ['name'],
  EVENT + STATE + REMOVE,
  `
  open(name)
  return state and state ~= 'completed' and shownState() ~= 'running' and remove() or {}`,
);

export const HASTEN = script(
  ['name'],
  EVENT + STATE,
  `
  open(name)
  if shownState() ~= 'waiting' or isBehind then return {} end
  schedule(math.min(leaseUntil, now))
  redis.call('HSET', key, 'leaseUntilMs', math.min(leaseUntil, now))
  return {isDone = true}`,
);
