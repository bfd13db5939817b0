import { InboxError } from '../inbox-error.js';

/**
 * Checks the server's eviction and persistence settings. It runs inside the script that writes, so it costs no round
 * trip and checks the node that takes the write.
 */
export const SERVER_CHECK = `
local function info(section)
  local text = redis.pcall('INFO', section)
  return type(text) == 'string' and text or ''
end
local function findFault(checks)
  if checks:find('eviction') then
    local memory = info('memory')
    local limit, policy = memory:match('\\nmaxmemory:(%d+)'), memory:match('\\nmaxmemory_policy:(%S+)')
    if limit and limit ~= '0' and policy and policy ~= 'noeviction' then return 'evicts' end
  end
  if checks:find('persistence') and not info('persistence'):find('aof_enabled:1') then return 'volatile' end
end
local faults = {[''] = false}
local function serverFault(checks)
  if faults[checks] == nil then faults[checks] = findFault(checks) or false end
  return faults[checks]
end
`;

const FAULTS: Record<string, string> = {
  evicts:
    'This Redis evicts keys at its memory limit, which would lose events or run them twice. ' +
    'Set `maxmemory-policy noeviction`, or give the inbox a Redis of its own.',
  volatile:
    'This Redis reports no append-only file, so a restart could lose events that were already acknowledged. ' +
    'Set `appendonly yes` and allow INFO, or pass `requireAppendOnly: false` if its data is kept safe another way.',
};

// INFO costs the server more than a claim does, so a check that passes is trusted for this long. A failed check is
// repeated at the next call.
const PASS_LASTS_MS = 5000;

/**
 * Wraps a script that calls `serverFault`. `written` is the state that the script replies with after a write, which
 * shows that the checks ran and passed.
 */
export function serverCheck(checks: string, written: string) {
  const passedUntilMs = new Map<number, number>();
  return async <Reply extends { state: string }>(shard: number, run: (checks: string) => Promise<Reply>) => {
    const askedMs = performance.now();
    const isDue = askedMs >= (passedUntilMs.get(shard) ?? 0);
    const reply = await run(isDue ? checks : '');
    const fault = FAULTS[reply.state];
    if (fault) throw new InboxError('inbox_unavailable', fault);
    if (isDue && reply.state === written) passedUntilMs.set(shard, askedMs + PASS_LASTS_MS);
    return reply;
  };
}
