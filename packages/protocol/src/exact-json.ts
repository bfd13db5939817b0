// The pattern repeats `\d` sixteen times, because V8 then skips ahead through the text, which it does not do for
// `\d{16}`.
const MAYBE_LARGE = new RegExp('\\d'.repeat(16));
/** A long integer where a value can stand. Text inside a string can look the same. */
const LONG_INTEGER = /((?:^|[:,[])\s*)(-?[1-9]\d{15,})(?=\s*(?:[,}\]]|$))/g;
const STRING_OR_LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|((?:^|[:,[])\s*)(-?[1-9]\d{15,})(?=\s*(?:[,}\]]|$))/g;

const quote = (match: string, before: string, digits: string | undefined) =>
  digits === undefined || Number.isSafeInteger(Number(digits)) ? match : `${before}"${digits}"`;

/** `JSON.parse`, but an integer that a number cannot hold exactly becomes a string of its digits. */
export function parseExactly(text: string): unknown {
  if (!MAYBE_LARGE.test(text)) return JSON.parse(text);
  try {
    // This quick way quotes every match. A quote added inside a string always breaks the syntax, so if the result
    // parses, it is right.
    return JSON.parse(text.replace(LONG_INTEGER, quote));
  } catch {
    // The slower way has to step over every string. The text is parsed first, so that invalid JSON throws here.
    JSON.parse(text);
    return JSON.parse(text.replace(STRING_OR_LONG_INTEGER, quote));
  }
}
