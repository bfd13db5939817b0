import { concat } from './backend.js';

// WebCrypto reads and writes a P-256 signature only as r then s, while senders use ASN.1 DER.
const SCALAR_BYTES = 32;
const SEQUENCE = 0x30;
const INTEGER = 0x02;

export function toDer(signature: Uint8Array): Uint8Array {
  const integers = concat([signature.subarray(0, SCALAR_BYTES), signature.subarray(SCALAR_BYTES)].map(derInteger));
  return Uint8Array.of(SEQUENCE, integers.length, ...integers);
}

function derInteger(scalar: Uint8Array): Uint8Array {
  const digits = scalar.subarray(scalar.findIndex((byte) => byte !== 0));
  const sign = (digits[0] ?? 0) < 0x80 ? [] : [0];
  return Uint8Array.of(INTEGER, sign.length + digits.length, ...sign, ...digits);
}

/** r then s, or undefined unless the bytes are exactly what `toDer` writes for them. */
export function fromDer(der: Uint8Array): Uint8Array | undefined {
  const rEnd = 4 + (der[3] ?? 0);
  const r = der.subarray(4, rEnd).subarray(-SCALAR_BYTES);
  const s = der.subarray(rEnd + 2).subarray(-SCALAR_BYTES);
  const signature = new Uint8Array(2 * SCALAR_BYTES);
  signature.set(r, SCALAR_BYTES - r.length);
  signature.set(s, 2 * SCALAR_BYTES - s.length);
  return toDer(signature).join() === der.join() ? signature : undefined;
}
