import type { ClaimResult, DeadRecord, DueEvent, FullInbox, StoredEvent } from '../contract.js';
import { InboxError } from '../inbox-error.js';
import { type Engine, plain, type Row, type Statement, type Step } from './engine.js';
import { recordsOn } from './records.js';
import * as sql from './statements.js';
import { type Reach, withTables } from './tables.js';

const PRUNE_EVERY_MS = 60_000;
// A row's header and the lengths of its columns.
const ROW_OVERHEAD_BYTES = 32;

/** The inbox in SQLite's SQL, all but `tx`, which depends on the client. */
export function inboxOn(engine: Engine, now: () => number): Omit<FullInbox, 'share'> {
  const run = withTables(engine);
  let nextPruneMs = 0;

  /** Resolves to the rows of the last statement. */
  const rowsOf = async (reach: Reach, kind: Step['kind'], values: object, ...statements: Statement[]) =>
    (await run(reach, { kind, statements, values })).at(-1) ?? [];
  const finds = async (...step: Parameters<typeof rowsOf>) => (await rowsOf(...step)).length > 0;

  /** Runs statements that may add a record, and prunes with them when it is time. */
  async function adding(kind: Step['kind'], values: object, ...statements: Statement[]): Promise<Row[]> {
    if (now() < nextPruneMs) return rowsOf('event', kind, values, sql.dropExpired, ...statements);
    nextPruneMs = now() + PRUNE_EVERY_MS;
    const rows = await run('event', { kind, values, statements: [sql.prune, sql.dropExpired, ...statements] });
    // After a full batch the next event prunes too, so pruning outpaces any rate of arrival.
    if (Number(rows[0]?.length) >= sql.PRUNE_BATCH) nextPruneMs = 0;
    return rows.at(-1) ?? [];
  }

  function checkSize({ source, identity, meta, body }: StoredEvent): void {
    const room = engine.maxRowBytes - ROW_OVERHEAD_BYTES - body.length;
    const text = source + identity + meta;
    if (text.length * 3 <= room || new TextEncoder().encode(text).length <= room) return;
    throw new InboxError(
      'inbox_unavailable',
      `A body of ${body.length} bytes is too large to store: this database holds ${engine.maxRowBytes} bytes in a row, ` +
        "headers included. Handle such events without `mode: 'store'`, or use another inbox.",
    );
  }

  return {
    ...recordsOn(run),

    async claim(claim) {
      const firstSeenMs = Math.floor(now());
      if (engine.isLocal && firstSeenMs < nextPruneMs) {
        const isNew = await finds('event', 'attempt', { ...claim, firstSeenMs }, sql.claimNew);
        if (isNew) return { state: 'claimed', firstSeenMs, attempts: 1 };
      }
      // The event is read before any write, so that a duplicate never waits for the write lock.
      const [seen] = engine.isLocal ? await rowsOf('event', 'read', claim, sql.standing) : [];
      const [row] = seen && seen.state !== 'claimed' ? [seen] : await adding('write', claim, sql.claim, sql.standing);
      return claimResultOf(row as Row);
    },
    renew: (claim) => finds('claim', 'write', claim, sql.renew, sql.owned),
    complete: (claim, answer) => finds('claim', 'durable', { ...claim, answer }, sql.complete),
    async release(claim, setback) {
      const isLast = setback !== undefined && setback.retryInMs === undefined;
      await rowsOf('claim', 'write', { ...claim, ...setback }, ...(isLast ? [sql.bury] : []), sql.release);
    },

    async store(event) {
      checkSize(event);
      return (await adding('durable', event, sql.putRequest, sql.store)).length > 0;
    },
    async claimDue(claim) {
      // It reads first, so that an idle worker never takes the write lock.
      if (engine.isLocal && !(await finds('queues', 'read', claim, sql.anyDue))) return [];
      const [rows = []] = await run('queues', {
        kind: 'write',
        statements: [sql.readDue, sql.leaseDue],
        values: claim,
      });
      return rows.map(plain<DueEvent>).map((event) => ({ ...event, wasInterrupted: Boolean(event.wasInterrupted) }));
    },
    async readBody(event, start, length) {
      return (await rowsOf('event', 'read', { ...event, start, length }, sql.readBody)).map(plain<DueEvent>)[0]?.body;
    },
    countAttempt: (claim) => finds('claim', 'write', claim, sql.countAttempt),
    forget: async (claim) => void (await rowsOf('claim', 'write', claim, sql.forget)),
    async listDead(queue, limit, { source, identity } = { source: '', identity: '' }) {
      return (await rowsOf('queues', 'read', { queue, limit, source, identity }, sql.listDead)).map(plain<DeadRecord>);
    },
    revive: (event) => finds('event', 'durable', event, sql.revive),
  };
}

function claimResultOf({ state, firstSeenMs, attempts, leaseLeftMs, answer }: Row): ClaimResult {
  if (state === 'claimed') return { state, firstSeenMs: Number(firstSeenMs), attempts: Number(attempts) };
  if (state === 'processing') return { state, leaseLeftMs: Number(leaseLeftMs) };
  return { state: 'completed', answer: (answer as string | null) ?? undefined };
}
