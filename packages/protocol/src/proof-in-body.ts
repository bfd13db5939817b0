import { toText } from './encoding.js';
import { WebhookError } from './errors.js';
import type { Message } from './message.js';

/**
 * The error for a signature that is missing from the body. These errors use the codes of a header, so that both are
 * answered 401.
 */
export function missingProof(what: string): WebhookError {
  return new WebhookError(
    'missing_header',
    `The request has no ${what}. Check that the sender uses the same scheme and is set to sign.`,
  );
}

export function malformedProof(what: string, expected: string): WebhookError {
  return new WebhookError(
    'malformed_header',
    `The body's ${what} must be ${expected}. Check that the sender uses the same scheme.`,
  );
}

/** For signing: the body as a JSON object that can be written to, or undefined if it is not one. */
export function objectIn({ body }: Message): Record<string, unknown> | undefined {
  try {
    const parsed = JSON.parse(toText(body));
    return parsed?.constructor === Object ? parsed : undefined;
  } catch {
    return undefined;
  }
}
