// The scripts that look at records. Only stored events have an index, since indexing every record would slow every
// event. SCAN finds the others.
import { QUEUE_LIST, RECORD, REQUEST, STATE, script } from './frame.js';

// Limits on one command, so that Redis is never held for long.
export const MOST_LOOKS = 500;
const STRIDE = 100;
const MOST_KEYS_PASSED = 5000;
const MOST_QUEUES = 200;

/** Format 1 has a stored event's labels only in its `meta`. */
const DESCRIBE = `${RECORD}${STATE}
local function describe()
  local id, kind, encoding, reason = unpack(redis.call('HMGET', key, 'id', 'type', 'encoding', 'error'))
  if queue and not encoding then
    local isRead, meta = pcall(cjson.decode, field('meta'))
    if isRead and type(meta) == 'table' then id, kind = meta.id, meta.type end
  end
  local shown = shownState()
  return {member = member, state = shown, id = type(id) == 'string' and id or nil, type = type(kind) == 'string' and kind or nil,
    queue = queue or nil, orderingKey = orderingKey or nil, attempts = attempts, firstSeenMs = firstSeen, error = reason or nil,
    dueMs = shown == 'waiting' and not isBehind and leaseUntil or nil}
end
`;

/** One step of SCAN over this shard's keys, or over those of every shard. `visit` gets what follows each key's root. */
const SCAN_KEYS = `
local function scanKeys(start, isEveryShard, cursor, count, glob, visit)
  local base = isEveryShard and start:gsub('%d+}:$', '') or start
  local pattern = base:gsub('[%*%?%[%]\\\\]', '\\\\%0') .. (isEveryShard and '*}:' or '') .. glob
  local found = redis.call('SCAN', cursor, 'MATCH', pattern, 'COUNT', count)
  for _, name in ipairs(found[2]) do
    local tag, rest = name:sub(#base + 1):match(isEveryShard and '^(%d+}:)(.*)' or '^()(.*)')
    if rest then visit(isEveryShard and base .. tag or start, rest) end
  end
  return found[1]
end
`;

export const GET = script(
  ['name'],
  DESCRIBE + REQUEST,
  `
  open(name)
  if not state then return {} end
  return {record = queue and addRequest(describe()) or describe()}`,
);

/** The size of each of a shard's queues. */
export const SIZES = script(
  [],
  QUEUE_LIST,
  `
  local sizes = {}
  for _, name in ipairs(redis.call('ZRANGE', root .. 'queues', 0, ${MOST_QUEUES - 1})) do
    local due, behind = redis.call('ZCARD', index('due', name)), redis.call('ZCARD', index('behind', name))
    local running = redis.call('ZCOUNT', index('running', name), now + 1, '+inf')
    local dead = redis.call('ZCOUNT', index('dead-expiry', name), now, '+inf')
    local firstDueMs = redis.call('ZRANGE', index('due', name), 0, 0, 'WITHSCORES')[2] or now
    if due + behind + dead == 0 then noteQueue(name) else
      sizes[#sizes + 1] = {queue = name, due = due, behind = behind, dead = dead, running = running,
        waiting = math.max(0, due + behind - running), oldestDueMs = math.max(0, now - firstDueMs)}
    end
  end
  return {sizes = sizes}`,
);

/** Format 1 kept no list of queues, so this finds them by scanning a batch of key names. */
export const FIND_QUEUES = script(
  ['scope', 'cursor'],
  QUEUE_LIST + SCAN_KEYS,
  `
  return {cursor = scanKeys(root, scope == 'all', cursor, ${MOST_KEYS_PASSED}, 'd*', function(itsRoot, rest)
    local name = rest:match('^due:(.*)') or rest:match('^dead:(.*)')
    root = itsRoot
    if name then noteQueue(name) end
  end)}`,
);

// `part` is 'all' or 'shard' to scan keys, or else the name of an index. With a limit the script lists what matches,
// and with none it counts. One step of a scan can find more than fits in a page. That step is then repeated with the
// smallest count, and what still does not fit is paged by digest: `after` is the digest of the last record that was
// returned.
export const WALK = script(
  ['part', 'cursor', 'after', 'limit', 'filterJson', 'sourceStart'],
  `${DESCRIBE}${SCAN_KEYS}
local function isWanted(record, filter)
  for name, value in pairs(filter) do
    if name == 'sinceMs' then if not (firstSeen and firstSeen >= value) then return false end
    elseif name == 'untilMs' then if not (firstSeen and firstSeen < value) then return false end
    elseif record[name] ~= value then return false end
  end
  return true
end
local function indexOfRecord()
  return queue and (state == 'dead' and 'dead:' or isBehind and 'behind:' or 'due:') .. queue
end`,
  `
  local start, filter, room, isIndex = root, cjson.decode(filterJson), tonumber(limit), part:find(':')
  local records, counts, looks, stride = {}, {}, 0, after == '' and ${STRIDE} or 1
  local function reply(next) return {records = records, counts = counts, looks = looks, cursor = next, after = after} end
  while looks < ${MOST_LOOKS} and room ~= 0 do
    local found, next = {}, nil
    local function visit(itsRoot, rest)
      local name = rest:sub(#'event:' + 1)
      if name:sub(1, #sourceStart) ~= sourceStart then return end
      root = itsRoot
      open(name)
      local record = state and (not isIndex or indexOfRecord() == part) and describe()
      if record and isWanted(record, filter) then found[#found + 1] = record end
    end
    if isIndex then
      local entries = redis.call('ZSCAN', start .. part, cursor, 'COUNT', stride)
      for at = 1, #entries[2], 2 do visit(start, 'event:' .. entries[2][at]) end
      next, looks = entries[1], looks + math.max(#entries[2] / 2, 1)
    else
      next, looks = scanKeys(start, part == 'all', cursor, stride, 'event:*', visit), looks + stride
    end
    if room and #found > room and stride > 1 then stride = 1 else
      if room and (#found > room or after ~= '') then
        for _, record in ipairs(found) do record.digest = redis.sha1hex(record.member) end
        table.sort(found, function(left, right) return left.digest < right.digest end)
      end
      for _, record in ipairs(found) do
        if not room then counts[record.state] = (counts[record.state] or 0) + 1
        elseif not record.digest or record.digest > after then
          if room == 0 then return reply(cursor) end
          records[#records + 1], room, after, record.digest = record, room - 1, record.digest or '', nil
        end
      end
      cursor, after = next, ''
      if cursor == '0' then return reply(nil) end
    end
  end
  return reply(cursor)`,
);
