import { withDeadline } from '@hookseal/protocol';
import { ignore, SharedPool } from '../sql/pool.js';
import type { Connection, Driver } from './driver.js';

const PING_LIMIT_MS = 1000;

export class Connections extends SharedPool<Connection> {
  readonly #driver: Driver;
  #isPinging = false;

  constructor(driver: Driver) {
    super({
      size: driver.size,
      sizeOption: 'max',
      fromPool: async (onRelease) => releasedOnce(await driver.connect(), onRelease),
      fromSpare: () => driver.connectSpare?.().then(releasedOnce),
    });
    this.#driver = driver;
  }

  /** For a statement that may take minutes. Undefined if it would take the pool's only connection. */
  forLongStatement(): Promise<Connection> | undefined {
    return this.#driver.connectSpare?.() ?? (this.#driver.size > 1 ? this.#driver.connect() : undefined);
  }

  /**
   * Closes the idle connections that no longer answer, before callers get them. Connections tend to go silent together,
   * as in a failover.
   */
  dropSilent(): void {
    if (this.#isPinging) return;
    this.#isPinging = true;
    const ping = async () => {
      const connection = await this.soon();
      await withDeadline(connection.query('SELECT 1'), PING_LIMIT_MS).then(
        () => connection.release(),
        () => connection.release(true),
      );
    };
    void Promise.allSettled(Array.from({ length: this.#driver.idleCount() }, ping)).then(() => {
      this.#isPinging = false;
    });
  }
}

function releasedOnce({ query, release }: Connection, onRelease = ignore): Connection {
  let isHeld = true;
  return {
    query,
    release(destroy) {
      if (!isHeld) return;
      isHeld = false;
      release(destroy);
      onRelease();
    },
  };
}
