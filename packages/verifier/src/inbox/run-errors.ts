import type { Webhook } from '../verify/webhook.js';

/** Why one run failed. */
export interface RunError {
  /** The run's number, from 1. Undefined in a record of format 1. */
  readonly attempt: number | undefined;
  /** When the run failed. Undefined in a record of format 1. */
  readonly at: Date | undefined;
  /** The error and its causes, without the payload's values. */
  readonly message: string;
}

const MAX_ERRORS = 10;
const MAX_LENGTH = 500;
/** Only this much of each end of a message is searched, which bounds the work. */
const END_LENGTH = 5000;
const MAX_CAUSES = 5;
const MAX_VALUES = 5000;
/** Shorter values are not removed from a message: they occur by chance in any sentence, and reveal nothing. */
const LEAST_VALUE_LENGTH = 4;

/** A stored format: a JSON array of these, the latest last. Format 1 has the last message alone, which is never JSON. */
type Kept = [attempt: number | null, atMs: number | null, message: string];

function keptIn(text: string | undefined): Kept[] {
  if (!text) return [];
  return text.startsWith('[[') ? JSON.parse(text) : [[null, null, text]];
}

export function errorsIn(text: string | undefined): RunError[] {
  return keptIn(text).map(([attempt, atMs, message]) => ({
    attempt: attempt ?? undefined,
    at: atMs === null ? undefined : new Date(atMs),
    message,
  }));
}

export function withError(text: string | undefined, attempt: number, message: string): string {
  return JSON.stringify([...keptIn(text), [attempt, Date.now(), message]].slice(-MAX_ERRORS));
}

/**
 * An error and its causes as one line that is fit to store. Drivers and ORMs quote the values of a failed query, so
 * whatever the payload holds is taken out.
 */
export function describeError(reason: string, error: unknown, webhook: Webhook | undefined): string {
  const messages: string[] = [];
  const values = valuesIn(webhook);
  for (let each = error; each != null && messages.length < MAX_CAUSES; each = Object(each).cause) {
    const { message = typeof each === 'string' ? each : '', code } = Object(each);
    // Drizzle lists the parameters after the query.
    const text = endsOf(String(message).replace(/\nparams:.*/s, ''), values);
    messages.push(typeof code === 'string' && code !== reason && !text.includes(code) ? `${text} (${code})` : text);
  }
  const share = Math.floor(MAX_LENGTH / messages.length);
  const lines = messages.map((text) => shortened(without(values, text).replace(/\s+/g, ' ').trim(), share));
  return `${reason}: ${lines.filter(Boolean).join('; cause: ')}`.replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD');
}

/**
 * Keeps both ends of a long text. It never cuts inside a payload value, since the part that remained would not be
 * recognised and removed.
 */
function endsOf(text: string, values: string[]): string {
  if (text.length <= 2 * END_LENGTH) return text;
  const spansOver = (cut: number) =>
    values.flatMap((value) => {
      const from = Math.max(0, cut - value.length + 1);
      const at = text.slice(from, cut + value.length - 1).indexOf(value);
      return at < 0 ? [] : [from + at, from + at + value.length];
    });
  const [headEnd, tailStart] = [END_LENGTH, text.length - END_LENGTH];
  const head = text.slice(0, Math.min(headEnd, ...spansOver(headEnd)));
  return `${head}…${text.slice(Math.max(tailStart, ...spansOver(tailStart)))}`;
}

/** Knex and Prisma put the cause after the query, so the end is kept too. */
function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most >> 1)}…${text.slice(1 - (most >> 1))}`;
}

function without(values: string[], text: string): string {
  const isWord = (character = '') => /[\p{L}\d_]/u.test(character);
  return values.reduce(
    (rest, value) =>
      rest.replaceAll(value, (_, at: number) =>
        isWord(rest[at - 1]) || isWord(rest[at + value.length]) ? value : '…',
      ),
    text,
  );
}

/**
 * The payload's values to remove from a message, the longest first. The id and the type are left in, since they are
 * stored anyway.
 */
function valuesIn(webhook: Webhook | undefined): string[] {
  const values = new Set<string>();
  try {
    const pending: unknown[] = [webhook?.payload];
    for (let at = 0; at < pending.length; at++) {
      const value = pending[at];
      if (typeof value === 'object' && value !== null) {
        pending.push(...Object.values(value).slice(0, Math.max(0, MAX_VALUES - pending.length)));
      } else if (typeof value === 'string' || typeof value === 'number') {
        // A whole payload is quoted as JSON, and a query's text has SQL's escapes.
        const [plain, inJson] = [String(value), JSON.stringify(String(value)).slice(1, -1)];
        values.add(plain).add(inJson).add(plain.replaceAll("'", "''")).add(inJson.replaceAll("'", "\\'"));
      }
    }
  } catch {
    // A body that does not parse has no values to quote.
  }
  return [...values]
    .filter((value) => value.length >= LEAST_VALUE_LENGTH && value !== webhook?.id && value !== webhook?.type)
    .sort((left, right) => right.length - left.length);
}
