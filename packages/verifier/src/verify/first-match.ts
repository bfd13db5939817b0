import { WebhookError, type WebhookErrorCode } from '@hookseal/protocol';

const MISMATCHES: readonly WebhookErrorCode[] = ['signature_mismatch', 'body_hash_mismatch', 'unknown_key_id'];

/** Whether the error says only that the signature is not of this content, so that another reading of it may verify. */
export const isMismatch = (error: unknown) => error instanceof WebhookError && MISMATCHES.includes(error.code);

/** The result for the first reading that verifies. If none does, rejects with `refusal`, or else the first mismatch. */
export async function firstMatch<Reading, Result>(
  readings: Iterable<Reading>,
  verify: (reading: Reading) => Result | Promise<Result>,
  refusal?: unknown,
): Promise<Result> {
  for (const reading of readings) {
    try {
      return await verify(reading);
    } catch (error) {
      if (!isMismatch(error)) throw error;
      // A `body_hash_mismatch` is the more useful error: it says that the signature is good but names another body.
      const isSharper = isMismatch(refusal) && (error as WebhookError).code === 'body_hash_mismatch';
      if (refusal === undefined || isSharper) refusal = error;
    }
  }
  throw refusal;
}
