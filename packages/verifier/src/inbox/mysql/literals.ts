// Values go into statements as hex, base64 or whole numbers. No character set, sql_mode or `queryFormat` changes those.

// UNIX_TIMESTAMP(NOW()) would go through the session's time zone, and be wrong for an hour each autumn.
export const NOW_US = "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6))";
export const NOW = `(${NOW_US} DIV 1000)`;

/** The most bytes in each short column: four for each character that the receiver allows. */
export const WIDTHS = { source: 800, identity: 1100, queue: 800, label: 1024, orderingKey: 210, token: 64 } as const;

export const hex = (value: string) => Buffer.from(value).toString('hex');

export const text = (value: string | undefined) => (value === undefined ? 'NULL' : `x'${hex(value)}'`);

/**
 * A value that is too long is refused here. Outside strict mode the server would truncate it, and two events could then
 * be taken for one.
 */
export function short(kind: keyof typeof WIDTHS, value: string | undefined): string {
  const literal = text(value);
  if (literal.length <= WIDTHS[kind] * 2 + 3) return literal;
  throw new RangeError(`The event's ${kind} is over the ${WIDTHS[kind]} bytes that the MySQL inbox keeps`);
}

/** Base64 takes less of `max_allowed_packet` than hex. */
export function long(value: string | Uint8Array | undefined): string {
  if (!value?.length) return value === undefined ? 'NULL' : "x''";
  return `FROM_BASE64('${Buffer.from(value).toString('base64')}')`;
}

export function whole(value: number): number {
  const rounded = Math.ceil(value);
  if (Number.isSafeInteger(rounded)) return rounded;
  throw new RangeError('A time or a limit given to the MySQL inbox is not a number that it can keep');
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}
