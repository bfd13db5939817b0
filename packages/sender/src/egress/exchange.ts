import type { Socket } from 'node:net';
import type { Dispatcher } from 'undici';
import type { AttemptResult, Header } from '../model/attempt.js';
import type { Connector, Peer } from './connector.js';
import type { CheckedDestination } from './destination.js';
import { codeSuffix, Failure } from './failure.js';
import { postLeniently, type ResponseHandler } from './lenient.js';
import type { LenientUrls } from './lenient-urls.js';
import type { Connection, Pool } from './pool.js';
import { excerptOf, failureOf, headersOf, invalidResponse, KEPT_BODY_BYTES, retryAfterOf } from './response.js';
import { clientCertificateFailure } from './tls.js';
import { Transcript } from './transcript.js';

export interface PostRequest {
  headers: Record<string, string>;
  body: Uint8Array;
  timeoutMs: number;
  /** When the timeout and the duration began, by `performance.now()`, if this is not the attempt's first request. */
  startedAtMs?: number;
  /** The caller needs the response's body. It is then awaited until the deadline, and given as `body` in place of an excerpt. */
  wantsBody?: boolean;
  /** The result has the response's headers even if it is a success. */
  wantsHeaders?: boolean;
}

export interface PostResult extends AttemptResult {
  /** With `wantsBody`, what arrived of it. A longer one than `MAX_BODY_BYTES` is cut off soon after. */
  body?: Buffer;
  /** With `token_failed`, the token server never answered. To the scheduler that is a timeout like any other. */
  wasSilent?: boolean;
}

export interface Transport {
  connect: Connector;
  pool: Pool;
  lenientUrls: LenientUrls;
  inFlight: Set<Exchange>;
}

// The status decides the outcome. The body is read only for the excerpt and to keep the socket, so within limits.
export const MAX_BODY_BYTES = 64 * 1024;
const MAX_BODY_WAIT_MS = 1000;

/**
 * One POST, from taking a socket to its result. It implements undici's older handler methods, though they are deprecated.
 * In undici 7 the newer ones (`onResponseStart` and so on) are a wrapper around these, which parses every response header
 * into an object. That costs measurably more CPU for each request, and most successes need no header.
 *
 * undici sends it, unless the URL is known for responses that undici refuses; then node:http does, on a socket of its
 * own. The request is sent again in two cases, each at most once: a kept-alive socket turned out to be closed, or undici
 * refused a response whose status cannot be had from the transcript.
 */
export class Exchange implements Dispatcher.DispatchHandler, ResponseHandler {
  readonly #startedAtMs: number;
  readonly #chunks: Buffer[] | undefined;
  #deadline: NodeJS.Timeout | undefined;
  #bodyWait: NodeJS.Timeout | undefined;
  #connecting: AbortController | undefined;
  #socket: Socket | undefined;
  /** Set only while undici has the request. No other socket goes back to the pool. */
  #connection: Connection | undefined;
  #transcript: Transcript | undefined;
  #peer: Peer | undefined;
  #lenient = false;
  #reused = false;
  #responseStarted = false;
  #status: number | undefined;
  #retryAfter: string | undefined;
  #body: Buffer | undefined;
  #bodyBytes = 0;
  #headers: Header[] | undefined;
  /** Whether the response's body arrived to its end. */
  #isWhole = false;
  #ended = false;

  constructor(
    private readonly transport: Transport,
    private readonly destination: CheckedDestination,
    private readonly request: PostRequest,
    private readonly done: (result: PostResult) => void,
  ) {
    this.#startedAtMs = request.startedAtMs ?? performance.now();
    this.#chunks = request.wantsBody ? [] : undefined;
  }

  start(): void {
    this.transport.inFlight.add(this);
    const nowMs = this.request.startedAtMs === undefined ? this.#startedAtMs : performance.now();
    // Whole milliseconds, since Node keeps a list of timers for each duration.
    const leftMs = this.request.timeoutMs - Math.floor(nowMs - this.#startedAtMs);
    this.#deadline = setTimeout(Exchange.#expire, Math.max(leftMs, 1), this);
    this.#lenient = this.transport.lenientUrls.has(this.destination.url, nowMs);
    const connection = this.#lenient ? undefined : this.transport.pool.take(this.destination, nowMs);
    this.#reused = connection !== undefined;
    if (connection) this.#send(connection);
    else void this.#connectAndSend();
  }

  abort(): void {
    this.cut(new Failure('aborted', 'The request was cut short before a response arrived.'));
  }

  /** Ends the exchange and drops its socket. A status that has arrived stands, whatever the failure. */
  cut(failure?: Failure): void {
    if (this.#ended) return;
    this.#end(this.#status === undefined ? failure : undefined);
    this.#connecting?.abort();
    this.#socket?.destroy();
  }

  /** undici is about to write. The transcript cannot start sooner, or its `data` listener would take bytes from undici. */
  onConnect(): void {
    if (!this.#reused && this.#socket) this.#transcript = new Transcript(this.#socket);
  }

  /**
   * undici refuses a `100 Continue`, so the URL stays on the lenient parser. Having to find that out again could cost a
   * repeated request.
   */
  onContinue(): void {
    this.#rememberLenient();
  }

  onResponseStarted(): void {
    this.#responseStarted = true;
  }

  onHeaders(status: number, rawHeaders: Buffer[]): boolean {
    if (status < 200) return true;
    this.#transcript?.stop();
    this.#status = status;
    this.#retryAfter = retryAfterOf(rawHeaders);
    if (status >= 300 || this.request.wantsHeaders) this.#headers = headersOf(rawHeaders);
    // Most responses end in the packet that began them, and need no second timer.
    queueMicrotask(() => {
      if (!this.#ended && !this.#chunks) this.#bodyWait = setTimeout(() => this.cut(), MAX_BODY_WAIT_MS);
    });
    return true;
  }

  onData(chunk: Buffer): boolean {
    if (this.#chunks) this.#chunks.push(chunk);
    else if (this.#bodyBytes < KEPT_BODY_BYTES) this.#body = this.#body ? Buffer.concat([this.#body, chunk]) : chunk;
    this.#bodyBytes += chunk.length;
    if (this.#bodyBytes > MAX_BODY_BYTES) this.cut();
    return true;
  }

  onComplete(): void {
    if (this.#ended) return;
    this.#isWhole = true;
    this.#end();
    if (this.#connection) this.transport.pool.release(this.#connection);
    else this.#socket?.destroy();
  }

  onError(error: Error): void {
    if (this.#ended) return;
    const failure = failureOf(error, this.#responseStarted || this.#lenient);
    const unanswered = failure.code === 'connection_lost' && !this.#responseStarted && !this.#transcript?.hasBytes;
    if (this.#status !== undefined) this.cut();
    // The receiver closed a kept-alive socket just as we wrote to it, which says nothing about its health.
    else if (unanswered && this.#reused) void this.#connectAndSend();
    // Under TLS 1.3 our side of the handshake is over before the host finds that no certificate came.
    else if (unanswered && this.#peer?.askedForCertificate)
      this.cut(clientCertificateFailure(this.destination.identity));
    else if (this.#transcript?.hasBytes || failure.code === 'invalid_response') void this.#salvage(failure);
    else this.cut(failure);
  }

  static #expire(exchange: Exchange): void {
    const awaited = exchange.#socket ? 'response' : 'connection';
    exchange.cut(new Failure('timeout', `There was no ${awaited} within ${exchange.request.timeoutMs / 1000} s.`));
  }

  /** The client gave up before a final status, though the receiver may well have sent one. */
  async #salvage(failure: Failure): Promise<void> {
    const refusedByUndici = failure.code === 'invalid_response' && !this.#lenient;
    const reading = (await this.#transcript?.read()) ?? 'unfinished';
    if (this.#ended) return;
    if (reading === 'invalid') return this.cut(invalidResponse());
    if (refusedByUndici) this.#rememberLenient();
    if (reading !== 'unfinished') {
      this.#isWhole = failure.code === 'invalid_response';
      this.onHeaders(reading.status, reading.rawHeaders);
      for (const chunk of reading.body) this.onData(chunk);
      return this.cut();
    }
    if (!refusedByUndici) return this.cut(failure);
    this.#lenient = true;
    return this.#connectAndSend();
  }

  #rememberLenient(): void {
    this.transport.lenientUrls.add(this.destination.url, performance.now());
  }

  async #connectAndSend(): Promise<void> {
    const peer: Peer = {};
    this.#socket?.destroy();
    this.#socket = undefined;
    this.#connection = undefined;
    this.#transcript = undefined;
    this.#reused = false;
    this.#peer = peer;
    this.#connecting = new AbortController();
    try {
      const socket = await this.transport.connect(this.destination, peer, this.#connecting.signal);
      this.#connecting = undefined;
      if (this.#ended) socket.destroy();
      else if (this.#lenient) this.#sendLeniently(socket);
      else this.#send(this.transport.pool.adopt(this.destination, socket, peer));
    } catch (error) {
      this.cut(
        error instanceof Failure ? error : new Failure('connect_failed', `The connection failed${codeSuffix(error)}.`),
      );
    }
  }

  #send(connection: Connection): void {
    this.#connection = connection;
    this.#socket = connection.socket;
    this.#peer = connection.peer;
    const { headers, body } = this.request;
    connection.client.dispatch({ method: 'POST', path: this.destination.path, headers, body }, this);
  }

  #sendLeniently(socket: Socket): void {
    this.#socket = socket;
    this.#transcript = new Transcript(socket);
    const headers = { host: new URL(this.destination.origin).host, ...this.request.headers };
    postLeniently(socket, { path: this.destination.path, headers, body: this.request.body }, this);
  }

  #end(failure?: Failure): void {
    this.#ended = true;
    clearTimeout(this.#deadline);
    clearTimeout(this.#bodyWait);
    this.transport.inFlight.delete(this);
    const kept = this.#body && excerptOf(this.#body, this.#status);
    const result: PostResult = {
      status: this.#status,
      error: failure && { code: failure.code, message: failure.message },
      retryAfter: this.#retryAfter,
      excerpt: kept?.excerpt,
      isCut: kept && (kept.isCut || !this.#isWhole),
      responseHeaders: this.#headers,
      remoteAddress: failure?.address ?? this.#peer?.remoteAddress,
      tlsVersion: this.#peer?.tlsVersion,
      certificateSha256: this.#peer?.certificateSha256,
      durationMs: Math.round(performance.now() - this.#startedAtMs),
    };
    if (this.#chunks) result.body = Buffer.concat(this.#chunks);
    // We may be inside the caller's own call, or inside undici's parser, which a new request must not re-enter.
    process.nextTick(this.done, result);
  }
}
