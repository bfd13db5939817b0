import { checkOptionNames } from '@hookseal/protocol';
import {
  type Claim,
  type EventKey,
  type FullInbox,
  type InboxRecord,
  type Labels,
  RECORD_STATES,
  type RecordFilter,
  type RecordState,
  type StoredEvent,
} from './contract.js';
import { requireCursor } from './cursor.js';

interface Entry extends EventKey, Labels {
  phase: 'processing' | 'completed' | 'dead';
  token: string | undefined;
  firstSeenMs: number;
  /** When the lease ends. For a stored event it is also when it is due, and for a dead event when it died. */
  leaseUntilMs: number;
  expiresMs: number;
  attempts: number;
  /** A counter that orders the record among all records, and within its line. */
  number: number;
  place: number;
  stored?: StoredEvent | undefined;
  error?: string | undefined;
  answer?: string | undefined;
}

const NEVER = Number.POSITIVE_INFINITY;
const nameOf = ({ source, identity }: EventKey) => JSON.stringify([source, identity]);

/**
 * An inbox in this process's memory, for tests. It has no `tx`, and forgets everything when the process ends.
 *
 * @example
 * const app = createApp({ inbox: memoryInbox() });
 */
export function memoryInbox(options: { /** The clock. Default: `Date.now`. */ now?: () => number } = {}): FullInbox {
  checkOptionNames("memoryInbox()'s argument", options, ['now']);
  const { now = () => Date.now() } = options;
  const entries = new Map<string, Entry>();
  let numbers = 0;

  function find(event: EventKey): Entry | undefined {
    const entry = entries.get(nameOf(event));
    return entry && entry.expiresMs <= now() && entries.delete(nameOf(event)) ? undefined : entry;
  }

  function findOrAdd({ source, identity, id, type }: EventKey & Labels): Entry {
    const fresh = { phase: 'processing', token: undefined, attempts: 0, expiresMs: NEVER, place: 0 } as const;
    const times = { firstSeenMs: now(), leaseUntilMs: now() };
    const entry = find({ source, identity }) ?? { source, identity, id, type, number: ++numbers, ...fresh, ...times };
    entries.set(nameOf(entry), entry);
    return entry;
  }

  const all = () => [...entries.values()].filter(find);
  const owned = (claim: Claim) => [find(claim)].find((entry) => entry?.token === claim.token);
  const running = (claim: Claim) => [owned(claim)].find((entry) => entry?.phase === 'processing');

  function hold(entry: Entry, { token, leaseMs, retentionMs }: Omit<Claim, keyof EventKey>): void {
    const expiresMs = entry.stored ? NEVER : now() + Math.max(retentionMs, leaseMs);
    Object.assign(entry, { phase: 'processing', token, leaseUntilMs: now() + leaseMs, expiresMs });
  }

  function startAfresh(entry: Entry): true {
    Object.assign(entry, { phase: 'processing', attempts: 0, expiresMs: NEVER, place: ++numbers, error: undefined });
    return true;
  }

  /** The stored events that are not waiting behind another event. */
  function heads(): Set<Entry> {
    const firsts = new Map<string, Entry>();
    for (const entry of all().sort((left, right) => left.place - right.place)) {
      if (!entry.stored || entry.phase !== 'processing') continue;
      const { queue, source, orderingKey = entry.number } = entry.stored;
      const line = JSON.stringify([queue, source, orderingKey]);
      if (!firsts.has(line)) firsts.set(line, entry);
    }
    return new Set(firsts.values());
  }

  function stateOf({ phase, token, leaseUntilMs, stored }: Entry): RecordState {
    if (phase !== 'processing') return phase;
    if (token !== undefined && leaseUntilMs > now()) return 'running';
    return stored ? 'waiting' : 'failed';
  }

  function recordOf(entry: Entry, firsts: Set<Entry>): InboxRecord {
    const { source, identity, id, type, attempts, firstSeenMs, error, stored } = entry;
    const state = stateOf(entry);
    const dueMs = state === 'waiting' && firsts.has(entry) ? entry.leaseUntilMs : undefined;
    const { queue, orderingKey } = stored ?? {};
    return { source, identity, id, type, state, queue, orderingKey, attempts, firstSeenMs, dueMs, error };
  }

  function matching({ sinceMs = -NEVER, untilMs = NEVER, ...fields }: RecordFilter): [Entry, InboxRecord][] {
    const firsts = heads();
    const wanted = Object.entries(fields).filter(([, value]) => value !== undefined);
    return all()
      .filter(({ firstSeenMs }) => firstSeenMs >= sinceMs && firstSeenMs < untilMs)
      .map((entry): [Entry, InboxRecord] => [entry, recordOf(entry, firsts)])
      .filter(([, record]) => wanted.every(([name, value]) => record[name as keyof InboxRecord] === value));
  }

  return {
    async claim(claim) {
      const entry = findOrAdd(claim);
      if (entry.phase === 'completed') return { state: 'completed', answer: entry.answer };
      const leaseLeftMs = entry.leaseUntilMs - now();
      if (entry.token !== claim.token && leaseLeftMs > 0) return { state: 'processing', leaseLeftMs };
      if (entry.token !== claim.token) entry.attempts++;
      if (entry.phase === 'dead') entry.place = ++numbers;
      hold(entry, claim);
      return { state: 'claimed', firstSeenMs: entry.firstSeenMs, attempts: entry.attempts };
    },
    async renew(claim) {
      const entry = owned(claim);
      if (entry?.phase === 'processing') hold(entry, claim);
      return entry !== undefined;
    },
    async complete(claim, answer) {
      const entry = owned(claim);
      const expiresMs = now() + claim.retentionMs;
      if (entry) Object.assign(entry, { phase: 'completed', expiresMs, answer, stored: undefined, error: undefined });
      return entry !== undefined;
    },
    async release(claim, setback) {
      const entry = running(claim);
      if (!entry) return;
      const leaseUntilMs = now() + (setback?.retryInMs ?? 0);
      Object.assign(entry, { token: undefined, leaseUntilMs, error: setback?.error ?? entry.error });
      const dies = entry.stored && setback && setback.retryInMs === undefined;
      if (dies) Object.assign(entry, { phase: 'dead', expiresMs: now() + claim.retentionMs });
    },

    async store(event) {
      const entry = findOrAdd(event);
      if (entry.phase === 'completed' || (entry.stored && entry.phase !== 'dead')) return false;
      entry.stored = { ...event, body: event.body.slice() };
      return startAfresh(entry);
    },
    async claimDue(claim) {
      const due = [...heads()].filter((entry) => entry.stored?.queue === claim.queue && entry.leaseUntilMs <= now());
      return due
        .sort((left, right) => left.leaseUntilMs - right.leaseUntilMs)
        .slice(0, claim.limit)
        .map((entry) => {
          const wasInterrupted = entry.token !== undefined;
          if (!wasInterrupted) entry.attempts++;
          hold(entry, claim);
          const { source, identity, firstSeenMs, attempts, error } = entry;
          const { meta, body } = entry.stored as StoredEvent;
          return { source, identity, meta, body, firstSeenMs, attempts, error, wasInterrupted };
        });
    },
    async countAttempt(claim) {
      const entry = running(claim);
      if (entry) entry.attempts++;
      return entry !== undefined;
    },
    async forget(claim) {
      if (running(claim)) entries.delete(nameOf(claim));
    },
    async listDead(queue, limit, after) {
      return matching({ queue, state: 'dead' })
        .filter(([entry]) => !after || nameOf(entry) > nameOf(after))
        .sort(([left], [right]) => (nameOf(left) < nameOf(right) ? -1 : 1))
        .slice(0, limit)
        .map(([{ source, identity, stored, firstSeenMs, attempts, leaseUntilMs, error = '' }]) => {
          return { source, identity, meta: stored?.meta ?? '', firstSeenMs, attempts, diedMs: leaseUntilMs, error };
        });
    },
    async revive(event) {
      const entry = find(event);
      return (
        entry?.phase === 'dead' && (event.queue ?? entry.stored?.queue) === entry.stored?.queue && startAfresh(entry)
      );
    },

    async count(filter, most) {
      const sizes = RECORD_STATES.map((state) => [state, matching({ ...filter, state }).length] as const);
      const counts = Object.fromEntries(sizes.map(([state, size]) => [state, Math.min(size, most)]));
      return { counts: counts as Record<RecordState, number>, isCapped: sizes.some(([, size]) => size >= most) };
    },
    async backlogs(most) {
      return [...new Set(all().flatMap(({ stored }) => stored?.queue ?? []))].map((queue) => {
        const [waiting, dead] = [matching({ queue, state: 'waiting' }), matching({ queue, state: 'dead' })];
        const oldestDueMs = waiting.reduce((age, [, { dueMs = NEVER }]) => Math.max(age, now() - dueMs), 0);
        return { queue, waiting: Math.min(waiting.length, most), dead: Math.min(dead.length, most), oldestDueMs };
      });
    },
    async list(filter, limit, cursor) {
      requireCursor(cursor === undefined || /^\d+$/.test(cursor));
      const found = matching(filter).filter(([{ number }]) => number < Number(cursor ?? NEVER));
      const page = found.reverse().slice(0, limit);
      return { records: page.map(([, record]) => record), next: found[limit] && String(page.at(-1)?.[0].number) };
    },
    async get(event) {
      const entry = find(event);
      return entry && { ...recordOf(entry, heads()), meta: entry.stored?.meta, body: entry.stored?.body };
    },
    async hasten(event) {
      const entry = find(event);
      if (!entry || stateOf(entry) !== 'waiting' || !heads().has(entry)) return false;
      entry.leaseUntilMs = Math.min(entry.leaseUntilMs, now());
      return true;
    },
    async discard(event) {
      const entry = find(event);
      return entry !== undefined && !['running', 'completed'].includes(stateOf(entry)) && entries.delete(nameOf(event));
    },
  };
}
