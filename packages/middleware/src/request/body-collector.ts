import { ReceiverError } from '@hookseal/verifier';

/** Joins a body's chunks as they arrive. Kept in a list, one-byte chunks would take a hundred times the limit. */
export class BodyCollector {
  readonly #maxBytes: number;
  #bytes: Uint8Array | undefined;
  #size = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Throws once the body is over the limit. */
  add(chunk: Uint8Array): void {
    const size = this.#size + chunk.length;
    if (size > this.#maxBytes) throw ReceiverError.tooLarge(this.#maxBytes);
    if (this.#bytes === undefined) {
      this.#bytes = chunk;
    } else {
      if (size > this.#bytes.length) {
        const grown = new Uint8Array(Math.min(size * 2, this.#maxBytes));
        grown.set(this.#bytes);
        this.#bytes = grown;
      }
      this.#bytes.set(chunk, this.#size);
    }
    this.#size = size;
  }

  bytes(): Uint8Array {
    const bytes = this.#bytes ?? new Uint8Array();
    return bytes.length === this.#size ? bytes : bytes.subarray(0, this.#size);
  }
}
