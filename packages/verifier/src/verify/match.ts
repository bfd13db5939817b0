import {
  type Claims,
  type Content,
  type Message,
  type Signature,
  WebhookError,
  type WireScheme,
} from '@hookseal/protocol';
import { type RingKey, unexpired } from './keyring.js';

// A public-key check reads the whole body for each pair of key and signature, and a stranger chooses both the body
// and the signatures. These bound that work while leaving room for a rotation at any size.
const MAX_PUBLIC_KEY_CHECKS = 32;
const MIN_PUBLIC_KEY_CHECKS = 4;
const PUBLIC_KEY_BUDGET_BYTES = 32 * 1024 * 1024;

/** A key, and the signatures to check against it over one content. */
interface Trial {
  key: RingKey;
  values: string[];
  content: Content;
}

/** The live key that made one of the signatures. Otherwise rejects with the most exact reason. */
export function matchKey(
  scheme: WireScheme,
  keyring: readonly RingKey[],
  claims: Claims,
  message: Message,
  nowMs: number,
): RingKey | Promise<RingKey> {
  const { signatures } = claims;
  const key = keyring[0];
  if (keyring.length > 1 || key?.algorithm !== 'hmac' || scheme.spellings) {
    const contents = scheme.spellings?.(claims, message) ?? [scheme.content(claims, message)];
    return matchAmong(scheme, keyring, signatures, contents, nowMs);
  }
  // One secret is the usual case, and has no order of trials to plan.
  const values: string[] = [];
  for (const { algorithm, value } of signatures) if (algorithm === 'hmac') values.push(value);
  const settle = (matched: boolean) => {
    if (!matched) throw mismatch(scheme, keyring, signatures);
    return unexpired(key, nowMs);
  };
  const result = key.matches(scheme.content(claims, message), values);
  return typeof result === 'boolean' ? settle(result) : result.then(settle);
}

function matchAmong(
  scheme: WireScheme,
  keyring: readonly RingKey[],
  signatures: readonly Signature[],
  contents: readonly Content[],
  nowMs: number,
): RingKey | Promise<RingKey> {
  const trials = planTrials(keyring, signatures, contents, nowMs);
  let checksLeft: number | undefined;
  let cutShort = false;

  // Synchronous for as long as the keys are: a promise costs a tenth of a small HMAC.
  const tryFrom = (index: number): RingKey | Promise<RingKey> => {
    const trial = trials[index];
    if (!trial) throw cutShort ? tooManyChecks() : mismatch(scheme, keyring, signatures);
    const { key, values, content } = trial;
    if (key.algorithm !== 'hmac') {
      checksLeft ??= publicKeyChecks(content, keyring.length);
      if (values.splice(checksLeft).length > 0) cutShort = true;
      checksLeft -= values.length;
    }
    const result = key.matches(content, values);
    if (typeof result === 'boolean') return result ? unexpired(key, nowMs) : tryFrom(index + 1);
    return result.then((matched) => (matched ? unexpired(key, nowMs) : tryFrom(index + 1)));
  };
  return tryFrom(0);
}

function tooManyChecks(): WebhookError {
  return new WebhookError(
    'too_many_signatures',
    'The request needs more public-key checks than a body of its size is allowed. Retire old keys, or use key ids.',
  );
}

/**
 * Live keys are tried before expired ones, which can only make the error more exact. In each group, a key and a
 * signature whose ids match are tried first.
 */
function planTrials(
  keyring: readonly RingKey[],
  signatures: readonly Signature[],
  contents: readonly Content[],
  nowMs: number,
): Trial[] {
  const trials: (Trial & { rank: number })[] = [];
  for (const key of keyring) {
    let named: string[] | undefined;
    let others: string[] | undefined;
    for (const { algorithm, keyId, value } of signatures) {
      if (algorithm !== key.algorithm) continue;
      if (keyId !== undefined && keyId === key.id) named = named ? [...named, value] : [value];
      else others = others ? [...others, value] : [value];
    }
    const rank = nowMs <= key.notAfterMs ? 0 : 2;
    for (const content of contents) {
      if (named) trials.push({ key, values: named, content, rank });
      if (others) trials.push({ key, values: others, content, rank: rank + 1 });
    }
  }
  return trials.length > 1 ? trials.sort((left, right) => left.rank - right.rank) : trials;
}

function publicKeyChecks(content: Content, keyCount: number): number {
  const affordable = Math.floor(PUBLIC_KEY_BUDGET_BYTES / content.reduce((length, part) => length + part.length, 1));
  return Math.max(MIN_PUBLIC_KEY_CHECKS, keyCount, Math.min(MAX_PUBLIC_KEY_CHECKS, affordable));
}

function mismatch(scheme: WireScheme, keyring: readonly RingKey[], signatures: readonly Signature[]): WebhookError {
  if (!keyring.some((key) => signatures.some(({ algorithm }) => algorithm === key.algorithm))) {
    const versionsOf = (items: readonly (RingKey | Signature)[]) =>
      [...new Set(items.map(({ algorithm }) => `${scheme.versions[algorithm]} (${algorithm})`))].join(' and ');
    return new WebhookError(
      'unsupported_signature_version',
      `The request is signed with ${versionsOf(signatures)}, but the keys here verify ${versionsOf(keyring)}. ` +
        'Pass the kind of key that the sender uses.',
    );
  }
  const isUnknown = ({ keyId }: Signature) => keyId !== undefined && !keyring.some((key) => key.id === keyId);
  if (keyring.every((key) => key.id !== undefined) && signatures.every(isUnknown)) {
    return new WebhookError(
      'unknown_key_id',
      "No signature matches, and the request names no key that is in `keys`. After a rotation, add the sender's new key.",
    );
  }
  return new WebhookError(
    'signature_mismatch',
    "No signature matches. Check that the secret is this endpoint's, and that the body is the exact bytes received." +
      (scheme.needsUrl ? ' The URL is signed too: it must be the public one that the provider calls.' : ''),
  );
}
