import type { Answer } from '@hookseal/verifier';

const BODILESS_STATUSES = [204, 205, 304];

/** `Response` throws when one of these statuses has a body, even an empty one. */
export function responseBody({ status, body }: Answer): string | Uint8Array<ArrayBuffer> | null {
  return BODILESS_STATUSES.includes(status) ? null : (body as string | Uint8Array<ArrayBuffer>);
}
