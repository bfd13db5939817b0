import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { postLeniently } from './lenient.js';
import { failureOf } from './response.js';

// Enough for most responses' headers and an excerpt. A longer response is cut off, but its status line is still kept.
const MAX_TRANSCRIPT_BYTES = 16 * 1024;

interface Answer {
  status: number;
  rawHeaders: Buffer[];
  body: Buffer[];
}

/** `unfinished` means that the bytes end before a final status, and may yet have led to one. */
export type Reading = Answer | 'unfinished' | 'invalid';

/**
 * The first bytes that a new socket receives. Both HTTP clients destroy a socket whose response they refuse, and keep
 * nothing of it. With these bytes the response can be read again, so the receiver need not be asked twice.
 */
export class Transcript {
  readonly #socket: Socket;
  #text = '';

  constructor(socket: Socket) {
    this.#socket = socket.on('data', this.#record);
  }

  get hasBytes(): boolean {
    return this.#text !== '';
  }

  /** Stops recording, so that the socket's later requests cost nothing extra. */
  stop(): void {
    this.#socket.off('data', this.#record);
  }

  /** Reads the whole response with the lenient parser. If even that refuses the headers, it reads the status alone. */
  async read(): Promise<Reading> {
    const whole = await replay(this.#text);
    if (typeof whole === 'object') return whole;
    const bare = await replay(withoutHeaders(this.#text));
    return typeof bare === 'object' ? { status: bare.status, rawHeaders: [], body: [] } : whole;
  }

  readonly #record = (chunk: Buffer): void => {
    this.#text += chunk.toString('latin1', 0, MAX_TRANSCRIPT_BYTES - this.#text.length);
  };
}

/** Keeps the first line of each paragraph, if it is whole. Whether that is a status line is for the parser to say. */
function withoutHeaders(text: string): string {
  const paragraphs = text.replace(/^[\r\n]+/, '').split(/(?<=\n)[\r\n]+/);
  return paragraphs.map((paragraph) => `${paragraph.slice(0, paragraph.indexOf('\n') + 1)}\r\n`).join('');
}

/** Has node:http parse `text`, as the response to a request that goes nowhere. */
function replay(text: string): Promise<Reading> {
  const stream = new Duplex({ read() {}, write: (_chunk, _encoding, written) => written() });
  stream.push(text, 'latin1');
  stream.push(null);
  return new Promise((resolve) => {
    let answer: Answer | undefined;
    postLeniently(
      stream,
      { path: '/', headers: {}, body: new Uint8Array() },
      {
        onHeaders(status, rawHeaders) {
          answer = { status, rawHeaders, body: [] };
        },
        onData: (chunk) => answer?.body.push(chunk),
        onComplete: () => resolve(answer ?? 'invalid'),
        onError: (error) =>
          resolve(answer ?? (failureOf(error, true).code === 'invalid_response' ? 'invalid' : 'unfinished')),
      },
    );
  });
}
