import type { InboxEvent, InboxEventDetail } from '@hookseal/verifier';
import { bodyLines } from '../terminal/body-lines.js';
import { printableLine } from '../terminal/printable.js';

const MAX_ERROR_CHARACTERS = 80;
/** A longer cell pushes its own row to the right, and leaves the other rows alone. */
const MAX_COLUMN_WIDTH = 48;

export const FAILED_ADVICE =
  'It runs again when its sender retries or resends it. For an item of a stored batch, retry or rerun the batch.';

export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => printableLine(cell).replaceAll('\t', '\\t')));
  const widthOf = (column: number) =>
    Math.min(MAX_COLUMN_WIDTH, Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const widths = (cells[0] ?? []).map((_, column) => widthOf(column));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function describeEvents(events: InboxEvent[]): string {
  const rows = events.map(({ firstSeenAt, state, source, id, identity, type, attempts, errors }) => {
    const error = errors.at(-1)?.message ?? '';
    const shortError = error.length > MAX_ERROR_CHARACTERS ? `${error.slice(0, MAX_ERROR_CHARACTERS)}...` : error;
    return [
      firstSeenAt?.toISOString() ?? '-',
      state,
      source,
      id ?? identity,
      type ?? '-',
      String(attempts),
      shortError,
    ];
  });
  return table([['FIRST SEEN', 'STATE', 'SOURCE', 'EVENT', 'TYPE', 'ATTEMPTS', 'LAST ERROR'], ...rows]);
}

/**
 * Text from a sender or a handler always follows a label or is indented, so it cannot imitate the command's own lines.
 */
export function describeEvent(event: InboxEventDetail): string {
  const { id, type, state, source, identity, queue, attempts, errors, headers = {}, body } = event;
  const due =
    state === 'waiting' ? (event.dueAt?.toISOString() ?? 'after an earlier event with its ordering key') : undefined;
  const facts = {
    id,
    type,
    state,
    source,
    identity,
    queue,
    attempts,
    'first seen': event.firstSeenAt?.toISOString(),
    due,
  };
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const errorLines = errors.map(({ attempt, at, message }) =>
    [at?.toISOString(), attempt !== undefined && `attempt ${attempt}:`, message].filter(Boolean).join(' '),
  );
  if (state === 'failed' && errors.length === 0)
    errorLines.push('(none recorded, as when the process dies in the handler)');
  return [
    ...Object.entries(facts).flatMap(([name, value]) => (value === undefined ? [] : `${name.padEnd(12)}${value}`)),
    ...section('Errors', errorLines),
    ...section('Next', state === 'failed' ? [FAILED_ADVICE] : []),
    ...section(
      'Headers',
      Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    ),
    ...section(
      'Payload',
      body ? bodyLines(Buffer.from(body)) : ['(not kept: only a stored event has one, until it completes)'],
    ),
  ]
    .map(printableLine)
    .join('\n');
}
