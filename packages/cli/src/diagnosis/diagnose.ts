import { type Scheme, WebhookError } from '@hookseal/verifier';
import { bodyEdits } from './body-edits.js';
import { check } from './check.js';
import { clockSkew } from './clock.js';
import type { Attempt, Finding, Guess, Hypothesis } from './hypothesis.js';
import { otherScheme, schemesThatRead } from './other-scheme.js';
import { reserialisedBody } from './reserialised-body.js';
import { secretEncoding } from './secret-encoding.js';
import { signedUrl } from './signed-url.js';

export interface Diagnosis {
  /** The mistakes that were proven: the signature matches once they are undone. */
  findings: Finding[];
  /** Absent when there is nothing to add to the refusal. */
  summary: string | undefined;
}

// The search is bounded, because each guess hashes the body and anyone who can reach `listen` can start a search.
const MAX_GUESSES = 1000;
const MAX_SEARCH_BYTES = 64 * 2 ** 20;
// Even a large body gets this many guesses, which is enough to try the single mistakes.
const MIN_GUESSES = 24;

/** Explains a refused request by undoing likely mistakes, alone and in pairs, until the signature matches. */
export async function diagnose(attempt: Attempt, refusal: WebhookError): Promise<Diagnosis> {
  let guessesLeft = Math.min(MAX_GUESSES, Math.max(MIN_GUESSES, MAX_SEARCH_BYTES / attempt.body.length));
  const readers = await schemesThatRead(attempt);
  // If two hypotheses explain a request, the one that is earlier in this list is reported.
  const hypotheses = [secretEncoding, otherScheme(readers), signedUrl, bodyEdits, reserialisedBody];
  for (const guesses of explanations(attempt, hypotheses)) {
    if (guessesLeft-- <= 0) break;
    const mended: Attempt = Object.assign({ ...attempt }, ...guesses.map(({ change }) => change));
    const webhook = await check({ ...mended, toleranceSeconds: Number.MAX_SAFE_INTEGER });
    if (webhook instanceof WebhookError) continue;
    const findings: Finding[] = guesses.map(({ change, ...finding }) => finding);
    if (webhook.timestamp && (await check(mended)) instanceof WebhookError) {
      findings.push(clockSkew(webhook.timestamp, attempt));
    }
    return { findings, summary: 'Proven: the request verifies once this is put right.' };
  }
  return { findings: [], summary: remainingSuspects(attempt, readers, refusal) };
}

function* explanations(attempt: Attempt, hypotheses: Hypothesis[]): Iterable<Guess[]> {
  yield [];
  for (const guess of guessesAbout(attempt, hypotheses)) yield [guess];
  for (const first of guessesAbout(attempt, hypotheses)) {
    // Re-serialising is not tried twice: the second would only undo the first, and it is the costliest search.
    const next = first.cause === 'reserialised_body' ? [bodyEdits] : hypotheses;
    for (const second of guessesAbout({ ...attempt, ...first.change }, next)) {
      if (second.cause !== first.cause) yield [first, second];
    }
  }
}

function* guessesAbout(attempt: Attempt, hypotheses: Hypothesis[]): Iterable<Guess> {
  for (const hypothesis of hypotheses) yield* hypothesis(attempt);
}

function remainingSuspects(attempt: Attempt, readers: Scheme[], refusal: WebhookError): string | undefined {
  const names = readers.map(({ name }) => name);
  if (names.length === 0) return 'No scheme can read these headers.';
  if (!names.includes(attempt.scheme.name)) {
    return `The headers look like those of --scheme ${names[0]}, but the request does not verify there either.`;
  }
  // Every other refusal names its own cause.
  if (refusal.code !== 'signature_mismatch') return undefined;
  if (attempt.scheme.coversBody === false) {
    return "No cause found. Most likely the secret is not the sender's, or a signed value has changed.";
  }
  const signed = attempt.scheme.needsUrl ? 'the body, the URL' : 'the body';
  return `No cause found. Most likely the secret is not the sender's, or ${signed} or a signed header has changed.`;
}

export function describeDiagnosis({ findings, summary }: Diagnosis): string[] {
  return [
    ...findings.flatMap(({ message, fix }) => [`Cause: ${message}`, `Fix:   ${fix}`]),
    ...(summary ? [summary] : []),
  ];
}
