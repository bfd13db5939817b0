import { WebhookError } from './errors.js';
import type { HeaderLookup } from './message.js';

/** The limit for an id, a type or a time. Real ids are under 64 characters, and an inbox stores each one. */
const MAX_VALUE_LENGTH = 256;
/** The limit for signatures and key ids. It has room for the longest list that a signer can write. */
export const MAX_LIST_LENGTH = 4096;

const PRINTABLE = /^[ -~]*$/;

/** The error for a header that is not in the form that `expected` describes. */
export function malformedHeader(name: string, expected: string): WebhookError {
  return new WebhookError(
    'malformed_header',
    `The ${name} header must be ${expected}. Check that the sender uses the same scheme.`,
  );
}

/** A header's single value, or undefined when it is absent or blank. */
export function optionalHeader(header: HeaderLookup, name: string, maxLength = MAX_VALUE_LENGTH): string | undefined {
  const raw = header(name);
  if (raw === undefined) return undefined;
  // Node and Web Headers join repeated headers with ", ", and no format has that inside one value.
  if (raw.includes(', ')) {
    throw new WebhookError(
      'repeated_header',
      `The ${name} header came more than once. Check for a proxy or a client that adds a second copy.`,
    );
  }
  if (raw.length > maxLength) {
    throw new WebhookError(
      'header_too_long',
      `The ${name} header has ${raw.length} characters. The sender must keep it within ${maxLength}.`,
    );
  }
  const value = raw.trim();
  if (!PRINTABLE.test(value)) throw malformedHeader(name, 'printable ASCII');
  return value || undefined;
}

/** Like `optionalHeader()`, but it throws `missing_header` if the header is absent. */
export function requiredHeader(header: HeaderLookup, name: string, maxLength?: number): string {
  const value = optionalHeader(header, name, maxLength);
  if (value !== undefined) return value;
  throw new WebhookError(
    'missing_header',
    `The ${name} header is missing or empty. Check that the sender uses the same scheme and that no proxy drops it.`,
  );
}

/** Refuses, when signing, a value that a receiver would refuse or read differently. */
export function headerValue(field: string, value: unknown): string {
  const fits = typeof value === 'string' && value !== '' && value.length <= MAX_VALUE_LENGTH;
  if (fits && PRINTABLE.test(value) && value === value.trim() && !value.includes(', ')) return value;
  throw new WebhookError(
    'invalid_argument',
    `${field} travels in a header, so it must be 1 to ${MAX_VALUE_LENGTH} printable ASCII characters, ` +
      'with no space at either end or after a comma.',
  );
}
