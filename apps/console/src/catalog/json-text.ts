/** A field's check: what is wrong with its JSON, or nothing. An empty field passes. */
export function checkJson(text: string): string | undefined {
  try {
    if (text.trim()) JSON.parse(text.trim());
  } catch (error) {
    return `This is not valid JSON. ${(error as Error).message}`;
  }
}

/** Makes a check like `checkJson`, for JSON that must be an object or must be a list. */
export const checkJsonOf = (opening: '{' | '[', advice: string) => (text: string) =>
  checkJson(text) ?? (text.trim() && !text.trim().startsWith(opening) ? advice : undefined);

/**
 * Writes `values` as a JSON object, and adds the `written` members as they were typed, so that no large integer is
 * rounded. Each of those must be valid JSON.
 */
export function jsonWith(values: object, written: Record<string, string>): string {
  const members = Object.entries(written).map(([name, text]) => `${JSON.stringify(name)}:${text.trim()}`);
  return `{${[JSON.stringify(values).slice(1, -1), ...members].filter(Boolean).join(',')}}`;
}
