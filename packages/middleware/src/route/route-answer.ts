import { type HandlerResponse, MAX_KEPT_ANSWER_BYTES } from '@hookseal/verifier';
import { BodyCollector } from '../request/body-collector.js';

/** The headers without which a body cannot be read. */
const DESCRIBING = ['content-type', 'content-encoding'];
/** The answer is held back while it is copied, so a stream that takes longer is let go. */
const STREAM_WAIT_MS = 1000;

const encoder = new TextEncoder();

/**
 * A copy of a route's answer, for an inbox to give to a duplicate. If the answer is too large, only its status is kept.
 */
export class RouteAnswer {
  readonly #headers: Record<string, string> = {};
  #body: BodyCollector | undefined = new BodyCollector(MAX_KEPT_ANSWER_BYTES);

  constructor(header: (name: string) => unknown) {
    for (const name of DESCRIBING) {
      const value = header(name);
      if (value) this.#headers[name] = String(value);
    }
  }

  /** Returns whether there is room for more. */
  add(chunk: Uint8Array | string): boolean {
    try {
      if (chunk.length > MAX_KEPT_ANSWER_BYTES) this.#body = undefined;
      // Copied, since the route may use its buffer again.
      this.#body?.add(typeof chunk === 'string' ? encoder.encode(chunk) : new Uint8Array(chunk));
    } catch {
      this.#body = undefined;
    }
    return this.#body !== undefined;
  }

  /** Reads a branch of the route's stream. If it fails, the other branch tells the caller. */
  async addStream(stream: ReadableStream<Uint8Array | string>): Promise<void> {
    const reader = stream.getReader();
    const giveUp = () => {
      this.#body = undefined;
      reader.cancel().catch(() => {});
    };
    const timer = setTimeout(giveUp, STREAM_WAIT_MS);
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        if (!this.add(next.value)) giveUp();
      }
    } catch {
      giveUp();
    }
    clearTimeout(timer);
  }

  with(status: number): HandlerResponse {
    const body = this.#body?.bytes();
    return body?.length ? { status, headers: this.#headers, body } : { status };
  }
}
