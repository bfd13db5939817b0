import type { InboxEvent, RecordState } from '@hookseal/verifier';
import { parseOptions, pastMsOf, TEXT } from '../input/options.js';
import { type Command, UsageError } from '../terminal/command.js';
import { toJson } from '../terminal/printable.js';
import { describeEvents, table } from './describe.js';
import { INBOX_OPTIONS, withInspector } from './open.js';

const COUNT_OPTIONS = { ...INBOX_OPTIONS, source: TEXT, queue: TEXT };
const LIST_OPTIONS = {
  ...COUNT_OPTIONS,
  state: TEXT,
  type: TEXT,
  id: TEXT,
  since: TEXT,
  until: TEXT,
  limit: TEXT,
  cursor: TEXT,
};
const MAX_LIMIT = 1000;
const SEARCH_MS = 10_000;

export const counts: Command = async (args, terminal) => {
  const { values } = parseOptions(args, COUNT_OPTIONS, 0);
  const { source, queue } = values;
  const { capped, ...counts } = await withInspector(values, terminal, (inspector) =>
    inspector.counts({ source, queue }),
  );
  const rows = table(Object.entries(counts).map(([state, count]) => [state, String(count)]));
  const text = capped ? `${rows}\n\nCounting stopped early, so there may be more.` : rows;
  terminal.out(values.json ? toJson({ ok: true, counts, capped }) : text);
  return 0;
};

export const list: Command = async (args, terminal) => {
  const { values } = parseOptions(args, LIST_OPTIONS, 0);
  const { source, queue, type, id } = values;
  const limit = Number(values.limit ?? 50);
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT)
    throw new UsageError(`--limit must be from 1 to ${MAX_LIMIT}.`);
  const [since, until] = (['since', 'until'] as const).map((name) => {
    const text = values[name];
    return text === undefined ? undefined : new Date(pastMsOf(`--${name}`, text));
  });
  const search = { source, queue, type, id, state: values.state as RecordState | undefined, since, until };
  const items: InboxEvent[] = [];
  let cursor = values.cursor === undefined ? null : Buffer.from(values.cursor, 'base64url').toString();
  await withInspector(values, terminal, async (inspector) => {
    const untilMs = performance.now() + SEARCH_MS;
    do {
      const page = await inspector.list({ ...search, limit: limit - items.length, cursor });
      items.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor && items.length < limit && performance.now() < untilMs);
  });
  // The cursor is encoded, because a store's own cursor may hold an event's text, which is unsafe to paste into a
  // shell.
  const nextCursor = cursor && Buffer.from(cursor).toString('base64url');
  if (values.json) terminal.out(toJson({ ok: true, items, nextCursor }));
  else {
    terminal.out(items.length > 0 ? describeEvents(items) : `No events match${cursor ? ' so far' : ''}.`);
    if (cursor) terminal.err(`There may be more. For the next page, add --cursor ${nextCursor}`);
  }
  return 0;
};
