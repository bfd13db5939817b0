/** The names that lead to a value in a parsed payload. */
export type Path = readonly string[];

/** The value at a path in a parsed payload, or undefined. Only own properties are followed. */
export function valueAt(payload: unknown, path: Path): unknown {
  let value = payload;
  for (const name of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, name)) return undefined;
    value = (value as Record<string, unknown>)[name];
  }
  return value;
}

/** The text at a path in the payload. A number counts only if parsing kept every digit, or two ids could merge. */
export function textAt(payload: unknown, path: Path): string | undefined {
  const value = valueAt(payload, path);
  if (Number.isSafeInteger(value)) return String(value);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** The array at a path in the payload, if there is one. */
export function listAt(payload: unknown, path: Path): unknown[] | undefined {
  const value = valueAt(payload, path);
  return Array.isArray(value) ? value : undefined;
}
