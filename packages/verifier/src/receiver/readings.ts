import type { Scheme } from '@hookseal/protocol';
import { firstMatch } from '../verify/first-match.js';
import { inflate } from './inflate.js';
import { ReceiverError } from './receiver-error.js';

// A body is inflated before its sender is known, and a few dozen bytes of brotli can fill any size limit.
const MAX_RATIO = 200;
const ANY_RATIO_BYTES = 1024 * 1024;

/** What survives of a body that something else has read, where it may not be the bytes that were signed. */
export interface SalvagedBody {
  /** Copies that show no damage. */
  readonly copies: readonly Uint8Array[];
  /** What damaged copies may have been. One is used only if the scheme's proof covers it. */
  readonly guesses: readonly Uint8Array[];
  /** The refusal if none verifies, since the signature may well be good. */
  readonly lost: ReceiverError;
}

/** Bytes to try against the signature. */
interface Reading {
  readonly body: Uint8Array;
  /** Where `body` is compressed: what it holds. */
  readonly inflated?: Uint8Array | undefined;
  readonly isGuess: boolean;
}

interface Readings {
  /** The readings, the likeliest first. If the body can be inflated, the first reading is the inflated one. */
  readonly all: readonly [Reading, ...Reading[]];
  readonly lost: ReceiverError | undefined;
}

export const isSalvaged = (read: Uint8Array | SalvagedBody): read is SalvagedBody =>
  (read as SalvagedBody).lost !== undefined;

/** Each form in which the sender may have signed the body: a provider signs either before it compresses or after. */
export async function readingsOf(
  read: Uint8Array | SalvagedBody,
  encoding: string | undefined,
  maxBytes: number,
): Promise<Readings> {
  const { copies, guesses, lost } = isSalvaged(read) ? read : { copies: [read], guesses: [], lost: undefined };
  const all: Reading[] = [];
  for (const [index, body] of [...copies, ...guesses].entries()) {
    if (body.length > maxBytes) throw ReceiverError.tooLarge(maxBytes);
    const isGuess = index >= copies.length;
    const inflated = encoding ? await inflateInProportion(body, encoding, maxBytes) : undefined;
    if (inflated) all.push({ body: inflated, isGuess });
    all.push({ body, inflated, isGuess });
  }
  const [first, ...others] = all;
  if (!first) throw lost;
  return { all: [first, ...others], lost };
}

async function inflateInProportion(body: Uint8Array, encoding: string, maxBytes: number) {
  const limit = Math.max(ANY_RATIO_BYTES, body.length * MAX_RATIO);
  if (limit >= maxBytes) return inflate(body, encoding, maxBytes);
  return inflate(body, encoding, limit).catch(() => {
    const message = `The body inflates to over 1 MiB and over ${MAX_RATIO} times its size. Have it sent uncompressed.`;
    throw new ReceiverError('body_too_large', message);
  });
}

/** The result for the first reading that verifies. */
export function verifyAny<Result>(
  { all, lost }: Readings,
  scheme: Scheme,
  verify: (reading: Reading) => Result | Promise<Result>,
): Promise<Result> {
  return firstMatch(scheme.coversBody === false ? all.filter(({ isGuess }) => !isGuess) : all, verify, lost);
}
