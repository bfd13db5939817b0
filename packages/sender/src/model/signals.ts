import type { AttemptOutcome } from './attempt.js';
import type { DeliveryReason } from './delivery.js';
import type { DisabledReason } from './endpoint.js';
import { SenderError } from './errors.js';
import type { KeyState } from './key.js';

export interface DeliveryNotice {
  deliveryId: string;
  tenant: string;
  eventId: string;
  eventType: string;
  endpointId: string;
  attemptCount: number;
}

/** How far an upgrade of the stored data has come. `done` and `total` are about the rows of its current step. */
export interface MigrationProgress {
  step: string;
  done: number;
  total: number;
}

/** What `sender.on()` reports. Each is emitted by the process that did the work, once it is committed. */
export interface SenderEvents {
  /** A delivery succeeded. */
  delivered: DeliveryNotice;
  /** An attempt failed, and the delivery will be tried again at `nextAttemptAt`. */
  retryScheduled: DeliveryNotice & AttemptOutcome & { nextAttemptAt: Date };
  /** A delivery became a dead letter. */
  deadLettered: DeliveryNotice & { reason: DeliveryReason; ageSeconds: number };
  /** An endpoint was disabled. */
  endpointDisabled: { tenant: string; endpointId: string; reason: DisabledReason };
  /** One of an endpoint's signing keys has a new state. */
  keyChanged: { tenant: string; endpointId: string; keyId: string; state: KeyState };
  /** An upgrade of the stored data has made progress. */
  migrating: MigrationProgress;
  /** Something failed in the background. With no listener, the error is written to the console. */
  error: Error;
}

type Listener<Name extends keyof SenderEvents> = (event: SenderEvents[Name]) => unknown;

/** An outage repeats one error several times a second; once in this long is enough for a log. */
const REPEAT_MS = 10_000;

/** Tells the host what happened. A listener that throws or rejects never disturbs delivery. */
export class Signals {
  readonly #listeners: { [Name in keyof SenderEvents]: Set<Listener<Name>> } = {
    delivered: new Set(),
    retryScheduled: new Set(),
    deadLettered: new Set(),
    endpointDisabled: new Set(),
    keyChanged: new Set(),
    migrating: new Set(),
    error: new Set(),
  };
  readonly #reported = new Set<string>();

  on<Name extends keyof SenderEvents>(name: Name, listener: Listener<Name>): () => void {
    if (!Object.hasOwn(this.#listeners, name) || typeof listener !== 'function') {
      const names = Object.keys(this.#listeners).join(', ');
      throw new SenderError('invalid_input', `on() takes one of ${names}, and a function.`);
    }
    this.#listeners[name].add(listener);
    return () => this.#listeners[name].delete(listener);
  }

  /** Whether anyone listens, so that a notice for each delivery is made only then. */
  has(name: keyof SenderEvents): boolean {
    return this.#listeners[name].size > 0;
  }

  emit<Name extends keyof SenderEvents>(name: Name, event: SenderEvents[Name]): void {
    const failed = name === 'error' ? log : this.report;
    for (const listener of this.#listeners[name]) {
      try {
        const result = listener(event);
        if (result instanceof Promise) result.catch(failed);
      } catch (error) {
        failed(error);
      }
    }
  }

  /** Reports trouble in the background: to the `error` listeners, or to the console if there are none. */
  readonly report = (thrown: unknown): void => {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (this.#reported.has(error.message)) return;
    this.#reported.add(error.message);
    setTimeout(() => this.#reported.delete(error.message), REPEAT_MS).unref();
    if (this.#listeners.error.size > 0) this.emit('error', error);
    else log(error);
  };
}

function log(error: unknown): void {
  console.error('hookseal:', error instanceof SenderError ? error.message : error);
}
