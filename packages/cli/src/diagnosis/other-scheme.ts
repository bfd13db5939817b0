import { generateKey, isChecked, type Scheme, schemes, WebhookError } from '@hookseal/protocol';
import { headerValue } from '../input/head.js';
import { check } from './check.js';
import type { Attempt, Guess, Hypothesis } from './hypothesis.js';

/**
 * The schemes whose signature the request seems to carry. Some schemes share headers, so the closest fit comes first.
 */
export async function schemesThatRead(attempt: Attempt): Promise<Scheme[]> {
  const readers: Scheme[] = [];
  for (const scheme of Object.values(schemes)) if (await reads(scheme, attempt)) readers.push(scheme);
  const present = ({ headerNames }: Scheme) =>
    headerNames.filter((name) => headerValue(attempt.headers, name) !== undefined).length;
  const isDefault = (scheme: Scheme) => Number(scheme === schemes.standard);
  return readers.sort(
    (a, b) => present(b) - present(a) || isDefault(b) - isDefault(a) || a.headerNames.length - b.headerNames.length,
  );
}

async function reads(scheme: Scheme, attempt: Attempt): Promise<boolean> {
  if (isChecked(scheme)) {
    // With a random secret, a request in this scheme fails as a mismatch, and any other request fails in another way.
    const refusal = await check({ ...attempt, scheme, secret: [(await generateKey(scheme)).secret] });
    return refusal instanceof WebhookError && refusal.code === 'signature_mismatch';
  }
  try {
    return Boolean(scheme.read((name) => headerValue(attempt.headers, name), attempt));
  } catch {
    return false;
  }
}

export function otherScheme(readers: readonly Scheme[]): Hypothesis {
  return function* (attempt): Iterable<Guess> {
    for (const scheme of readers) {
      if (scheme.name === attempt.scheme.name) continue;
      yield {
        cause: 'other_scheme',
        scheme: scheme.name,
        message: `The request is signed in the ${scheme.name} scheme, not in ${attempt.scheme.name}.`,
        fix: `Pass --scheme ${scheme.name}, and use that scheme in the receiver.`,
        change: { scheme },
      };
    }
  };
}
