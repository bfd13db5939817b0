import { IS_WORKERD } from '@hookseal/protocol';
import { InboxError } from '../inbox-error.js';
import { type Engine, plain, type Row, type Statement, type Step, statement } from './engine.js';
import { dropOld, MOVES, moveOne, OLD_EVENTS, QUEUE_MOVES, setAside } from './format-1.js';
import { SCHEMA } from './schema.js';
import { EVENTS } from './statements.js';

/**
 * Which records a step reads, so that any still in format 1's table are moved first. A claimed record has already been
 * moved.
 */
export type Reach = 'claim' | 'event' | 'queues' | 'all';
export type Run = (reach: Reach, step: Step) => Promise<Row[][]>;

const FORMAT = 2;
const MAX_TRIES = 4;

// A migration tool drops the tables that it does not know, and their triggers with them, but nothing can drop
// sqlite_sequence. So a row there records that this database had an inbox. The file header's fields, such as
// user_version, belong to the application.
const MARK = "'hookseal_inbox_format'";
const readMark = statement(`SELECT seq FROM sqlite_sequence WHERE name = ${MARK}`);
const writeMark = statement(`
  INSERT INTO sqlite_sequence (name, seq) SELECT ${MARK}, ${FORMAT}
  WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = ${MARK})`);
const readSchema = statement(`
  SELECT name, instr(sql, 'lease_until_ms') > 0 AS isFormat1 FROM sqlite_master
  WHERE name GLOB 'hookseal_inbox*' OR name = 'sqlite_sequence'`);
const PARTS = SCHEMA.map((sql) => /hookseal_inbox\w*/.exec(sql)?.[0]);

const DROPPED =
  "The inbox's tables were dropped, so completed events could run again. Keep your migration tool off them " +
  "(for drizzle-kit, tablesFilter: ['!hookseal_*']). Then restore them from a backup, or run sqliteInboxSchema to start empty.";

/** Whether another process, or the application, may have changed the tables since they were last looked at. */
const isSchemaChange = (error: unknown) => /no such (table|column|index)/.test(String(Object(error).message));
const MAX_REST_MS = 50;
const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, Math.min(ms, MAX_REST_MS)));

/** Gives the function that runs steps. It first creates or migrates the tables, and refuses to remake dropped ones. */
export function withTables(engine: Engine): Run {
  /** How many of `MOVES` are known to be finished. Undefined until the tables have been looked at. */
  let moved: number | undefined;
  let opening: Promise<void> | undefined;
  let isMoving = false;
  const direct = (kind: Step['kind'], ...statements: Statement[]) => engine.run({ kind, statements, values: {} });

  async function inspect() {
    const tables = (rows: Row[] = []) => rows.map(plain<{ name: string; isFormat1: number }>);
    const [first] = await direct('read', readSchema);
    if (!first?.some(({ name }) => name === 'sqlite_sequence')) return { parts: tables(first), format: 0 };
    // Both are read in one step. Otherwise, while another process creates the inbox, this one could see the mark
    // without the tables.
    const [rows, marks] = await direct('read', readSchema, readMark);
    return { parts: tables(rows), format: Number(marks?.[0]?.seq ?? 0) };
  }

  async function open(): Promise<void> {
    const { parts, format } = await inspect();
    const has = (wanted: string | undefined) => parts.some(({ name }) => name === wanted);
    const isFormat1 = parts.some(({ name, isFormat1 }) => name === 'hookseal_inbox' && isFormat1);
    if (format > FORMAT) {
      throw new InboxError('inbox_unavailable', `The inbox's tables are in format ${format}. Upgrade Hookseal.`);
    }
    if (format && !(has(EVENTS) && has('hookseal_inbox_requests'))) throw new InboxError('inbox_unavailable', DROPPED);
    if (isFormat1 || !format || !PARTS.every(has)) {
      await direct('durable', ...(isFormat1 ? setAside : []), ...SCHEMA.map(statement), writeMark);
    }
    moved = isFormat1 || has(OLD_EVENTS) ? 0 : MOVES.length;
  }

  function ensureOpen(): Promise<void> {
    if (IS_WORKERD) return open();
    opening ??= open().finally(() => {
      opening = undefined;
    });
    return opening;
  }

  async function moveUntil(goal: number): Promise<void> {
    for (let stage = moved ?? 0; stage < goal; stage = moved ?? stage) {
      const startedMs = performance.now();
      const rows = await direct('write', ...(MOVES[stage] ?? []));
      // It rests for half of the time, to make room for requests and for other processes that want the write lock.
      if (rows.at(-1)?.length) await rest(performance.now() - startedMs);
      else {
        if (stage === MOVES.length - 1) await direct('write', dropOld);
        moved = Math.max(moved ?? 0, stage + 1);
      }
    }
  }

  // If this fails, the next call starts it again, and reports whatever still stands in the way.
  function keepMoving(): void {
    if (isMoving) return;
    isMoving = true;
    const stop = () => {
      isMoving = false;
    };
    moveUntil(MOVES.length).then(stop, stop);
  }

  async function whileMigrating(reach: Reach, step: Step): Promise<Row[][]> {
    keepMoving();
    if (reach === 'queues' || reach === 'all') await moveUntil(reach === 'all' ? MOVES.length : QUEUE_MOVES);
    if (reach !== 'event') return engine.run(step);
    const kind = step.kind === 'read' ? 'write' : step.kind;
    return (await engine.run({ ...step, kind, statements: [...moveOne, ...step.statements] })).slice(moveOne.length);
  }

  return async (reach, step) => {
    for (let tries = 1; ; tries++) {
      try {
        if (moved === undefined) await ensureOpen();
        return await (moved === MOVES.length ? engine.run(step) : whileMigrating(reach, step));
      } catch (error) {
        if (tries === MAX_TRIES || !isSchemaChange(error)) throw error;
        moved = undefined;
      }
    }
  };
}
