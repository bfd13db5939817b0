import { type CheckedScheme, requireOption, WebhookError } from '@hookseal/protocol';

/** The scheme of a provider that signs for all of its customers with keys of its own. */
export interface BoundScheme<Binding = Readonly<Record<string, unknown>>> extends CheckedScheme {
  /** The options that say whose requests these are. None is secret. A test's stand-in signs for them. */
  readonly boundTo: Binding;
}

/** Which of a provider's two systems sends the requests. */
export type Environment = 'production' | 'sandbox';

/** A required option, trimmed. `expected` completes "must be". */
export function textOption(name: string, value: unknown, pattern: RegExp, expected: string): string {
  const text = typeof value === 'string' ? value.trim() : '';
  requireOption(
    // An unset variable becomes "undefined" or "null" in a template.
    pattern.test(text) && text !== 'undefined' && text !== 'null',
    `\`${name}\` must be ${expected}. If it comes from an environment variable, check that it is set.`,
  );
  return text;
}

export function environmentOf(value: unknown): Environment {
  const text = textOption('environment', value, /^(production|sandbox)$/i, "'production' or 'sandbox'");
  return text.toLowerCase() as Environment;
}

export const notAuthentic = (message: string) => new WebhookError('signature_mismatch', message);
