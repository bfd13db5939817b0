const MAX_URLS = 4096;
// How long a URL stays on the lenient parser. Each such request costs a connection, so a receiver that has been mended
// should get kept-alive sockets again in time.
const REMEMBER_MS = 3_600_000;

/**
 * The URLs whose responses undici has lately refused. Not their origins: on a host that many tenants share, one odd
 * receiver would then cost all the others their kept-alive sockets.
 */
export class LenientUrls {
  /** When each is forgotten, soonest first. */
  readonly #untilMs = new Map<string, number>();

  has(url: string, nowMs: number): boolean {
    if (this.#untilMs.size === 0) return false;
    const untilMs = this.#untilMs.get(url);
    if (untilMs === undefined) return false;
    if (nowMs < untilMs) return true;
    this.#untilMs.delete(url);
    return false;
  }

  add(url: string, nowMs: number): void {
    this.#untilMs.delete(url);
    this.#untilMs.set(url, nowMs + REMEMBER_MS);
    if (this.#untilMs.size <= MAX_URLS) return;
    const [oldest = url] = this.#untilMs.keys();
    this.#untilMs.delete(oldest);
  }
}
