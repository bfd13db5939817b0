import { type ParseArgsConfig, parseArgs } from 'node:util';
import { UsageError } from '../terminal/command.js';
import { didYouMean } from '../terminal/suggest.js';

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Own extends Options> = ReturnType<typeof parseArgs<{ options: Own; allowPositionals: true }>>;

export const TEXT = { type: 'string' } as const;
export const FLAG = { type: 'boolean' } as const;
export const HEADER = { type: 'string', short: 'H', multiple: true } as const;

/** Parses a command's arguments. Its errors never quote a stray argument, which may be a secret. */
export function parseOptions<Own extends Options>(args: string[], options: Own, maxPositionals: number): Parsed<Own> {
  const names = Object.keys(options).map((name) => `--${name}`);
  const seen = new Set<string>();
  for (const token of parseArgs({ args, options: options as Options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) {
      throw new UsageError(`Unknown option.${didYouMean(token.rawName, names)} The options are ${names.join(', ')}.`);
    }
    if (seen.has(token.name) && token.value !== undefined && !options[token.name]?.multiple) {
      throw new UsageError(`--${token.name} is given twice. Keep one.`);
    }
    seen.add(token.name);
  }
  let parsed: Parsed<Own>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  if (parsed.positionals.length <= maxPositionals) return parsed;
  throw new UsageError('Too many arguments. Put quotes around a value that has spaces, and see --help.');
}

export function portOf(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new UsageError('--port must be from 0 to 65535.');
}

export function secondsOf(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const seconds = Number(/^(\d{1,12}(?:\.\d+)?) ?s?$/i.exec(text.trim())?.[1]);
  if (seconds > 0) return seconds;
  throw new UsageError(`${option} must be a number of seconds above 0, such as 300.`);
}

/** `--now`, in milliseconds. */
export function nowMsOf(given: string | undefined): number {
  return given === undefined ? Date.now() : timeMsOf(given, '--now must be');
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** A time, or an age such as `2h`, in milliseconds since 1970. */
export function pastMsOf(option: string, given: string): number {
  const [, count, unit = ''] = /^(\d{1,6}) ?([smhd])$/.exec(given.trim().toLowerCase()) ?? [];
  const unitMs = UNIT_MS[unit];
  return unitMs
    ? Date.now() - Number(count) * unitMs
    : timeMsOf(given, `${option} must be an age such as 30m, 2h or 7d,`);
}

/** A time with no zone is refused, because it differs from one machine to the next. */
function timeMsOf(given: string, refusal: string): number {
  const text = given.trim();
  if (/^\d{1,11}(\.\d+)?$/.test(text)) return Math.round(Number(text) * 1000);
  if (/^\d{12,14}$/.test(text)) return Number(text);
  const isZoned = /^(\d{4}-|[a-z]{3}, ).*\d:\d\d.*(Z|GMT|UTC|[+-]\d\d:?\d\d)$/i.test(text);
  if (isZoned && Date.parse(text) >= 0) return Date.parse(text);
  throw new UsageError(`${refusal} seconds since 1970, or a time with its zone such as 2030-01-31T12:00:00Z.`);
}

/** The URL as typed, since parsing would rewrite characters that a scheme signs. */
export function urlOf(option: string, given: string | undefined): string | undefined {
  const url = given?.trim();
  if (url === undefined || (/^https?:\/\/[^\s\p{Cc}]+$/iu.test(url) && URL.parse(url) !== null)) return url;
  throw new UsageError(`${option} must start with http:// or https:// and have no spaces.`);
}

export function methodOf(given: string | undefined): string | undefined {
  const method = given?.trim().toUpperCase();
  if (method === undefined || /^[A-Z]+$/.test(method)) return method;
  throw new UsageError('--method must be an HTTP method, such as POST.');
}
