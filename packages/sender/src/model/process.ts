/** A started process is seen every 2 s at the least. Between two drains, no process is seen at all. */
const SEEN_WITHIN_MS = { started: 10_000, drained: 5 * 60_000 };

/** Takes a row of `listProcesses()`. */
export const isDelivering = ({
  ended,
  is_drain,
  seen_at,
  now,
}: Record<'ended' | 'is_drain' | 'seen_at' | 'now', number>) =>
  is_drain ? now - seen_at < SEEN_WITHIN_MS.drained : !ended && now - seen_at < SEEN_WITHIN_MS.started;
