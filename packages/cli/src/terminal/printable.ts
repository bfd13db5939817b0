// Beside control characters, those that reorder or break a line can also forge output.
// XML cannot hold a lone surrogate, U+FFFE or U+FFFF.
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufeff\ufffe\uffff]/gu;

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes every character that could control a terminal. Line feeds and tabs stay. */
export function printable(text: string): string {
  return text.replace(UNSAFE, unicodeEscape);
}

/** Like `printable()`, but the result is a single line. */
export function printableLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n');
}

/** One line of JSON. `JSON.stringify` alone lets DEL and the C1 controls through. */
export function toJson(value: unknown): string {
  return printable(JSON.stringify(value));
}
