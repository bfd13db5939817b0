// Reach this file only with import(), so that other receivers do not load PKI.js.
import type { webcrypto } from 'node:crypto';
import { WebhookError } from '@hookseal/protocol';
import { Certificate } from 'pkijs';
import { fromBase64 } from './base64.js';

export type { Certificate };

/** From base64 DER, or the first in a PEM text. Throws if it is neither. */
export function parseCertificate(text: string): Certificate {
  const der = fromBase64(/-----BEGIN CERTIFICATE-----([^-]*)/.exec(text)?.[1] ?? text);
  if (!der) throw new TypeError('The certificate is not base64.');
  return Certificate.fromBER(der);
}

/** Rejects unless the certificate's key is of this algorithm. */
export function publicKeyOf(
  certificate: Certificate,
  algorithm: webcrypto.RsaHashedImportParams | webcrypto.EcKeyImportParams,
): Promise<webcrypto.CryptoKey> {
  const spki = certificate.subjectPublicKeyInfo.toSchema().toBER();
  return crypto.subtle.importKey('spki', spki, algorithm, false, ['verify']);
}

/**
 * Validity is checked at the signed time and not now, since a retry can outlive its certificate. The replay window
 * limits how long ago that can be.
 */
export function checkValidity({ notBefore, notAfter }: Certificate, signedMs: number): void {
  if (notBefore.value.getTime() <= signedMs && signedMs <= notAfter.value.getTime()) return;
  throw new WebhookError(
    'key_expired',
    `A certificate is valid from ${notBefore.value.toISOString()} to ${notAfter.value.toISOString()}, ` +
      'and the request was signed outside that time.',
  );
}
