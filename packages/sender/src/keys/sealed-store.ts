import type { Context } from '../context.js';
import { STORED_AS } from '../model/features.js';
import type { Message } from '../model/job.js';
import type { Settings } from '../model/options.js';
import type { Commit, LoggedAttempt, NewEvent, Queue } from '../store/queue.js';
import type { Outbox, Publisher, Store } from '../store/store.js';
import type { Keyring } from './keyring.js';
import { notePayloadKey } from './payload-keys.js';
import { bodyContext, digestContext, sealExcerpt, unmarked } from './payloads.js';

/** How often a process records again which master key it seals under, since a re-wrap elsewhere may have removed that record. */
const NOTE_KEY_MS = 10_000;

/** The store, with bodies, their digests and excerpts sealed on their way in and opened on their way out. */
export function withSealedPayloads(store: Store, keyring: Keyring, { encryptPayloads }: Settings): Store {
  const noteKey = keyNoter(store, keyring);
  const prepared = new WeakSet<LoggedAttempt>();

  const queue: Queue = {
    ...store.queue,
    async messages(events, large) {
      const messages = await store.queue.messages(events, large);
      for (const message of messages.values()) if (message.storedAs === STORED_AS.sealed) open(keyring, message);
      return messages;
    },
    // Excerpts are sealed in place, and only once: an attempt that does not apply is offered again, or is passed on to
    // `amendFinished()`.
    settle(process, settlements, followers, now) {
      for (const { job, attempt } of settlements) {
        if (!attempt?.excerpt || prepared.has(attempt)) continue;
        attempt.excerpt = encryptPayloads ? sealExcerpt(keyring, attempt.excerpt, job) : unmarked(attempt.excerpt);
        if (encryptPayloads) prepared.add(attempt);
      }
      const settle = () => store.queue.settle(process, settlements, followers, now);
      return encryptPayloads ? noteKey().then(settle) : settle();
    },
  };

  // This is needed even with encryption off, since an earlier event with the same idempotency key may have been stored
  // while it was on.
  const openDigest: Commit['openDigest'] = (stored, of) =>
    keyring.openDigest(stored, digestContext(of.tenant, of.idempotencyKey));
  const sealed = (commit: Commit): Commit => {
    const events = encryptPayloads ? commit.events.map((event) => seal(keyring, event)) : commit.events;
    return { ...commit, events, openDigest };
  };
  const within = store.outbox.within as (tx: unknown, work: (publisher: Publisher) => unknown) => unknown;
  const outbox = {
    sync: store.outbox.sync,
    within(tx: unknown, work: (publisher: Publisher) => unknown) {
      // Written outside the caller's transaction, which cannot wait for this write and must not lock a row that every
      // other transaction needs.
      if (encryptPayloads) noteKey().catch(() => {});
      return within(tx, (own) => work({ run: own.run, enqueue: (commit) => own.enqueue(sealed(commit)) }));
    },
  } as Outbox;
  const publisher: Publisher = {
    run: store.publisher.run,
    enqueue(commit) {
      const enqueue = () => store.publisher.enqueue(sealed(commit));
      return encryptPayloads ? noteKey().then(enqueue) : enqueue();
    },
  };
  return { ...store, queue, publisher, outbox };
}

/** An event as it is to be stored, for whoever writes one with no publisher. */
export async function toStored({ store, keyring, settings }: Context, event: NewEvent): Promise<NewEvent> {
  if (!settings.encryptPayloads) return event;
  await store.database.batch((sql) => [notePayloadKey(sql, keyring)]);
  return seal(keyring, event);
}

/** A copy, so that the event stays plain for filters and for this process's own dispatcher. */
function seal(keyring: Keyring, event: NewEvent): NewEvent {
  const { id, tenant, idempotencyKey, body, fingerprint } = event;
  return {
    ...event,
    storedAs: STORED_AS.sealed,
    body: keyring.sealPayload(body, bodyContext(id)),
    fingerprint: fingerprint && keyring.sealDigest(fingerprint, digestContext(tenant, idempotencyKey)),
  };
}

/**
 * Decrypts a message. One that will not decrypt stays `sealed`, and reading its `body` throws the cause. So no reader
 * can mistake ciphertext for content.
 */
function open(keyring: Keyring, message: Message): void {
  try {
    message.body = keyring.openPayload(message.body, bodyContext(message.id));
    message.storedAs = STORED_AS.plain;
  } catch (error) {
    Object.defineProperty(message, 'body', {
      enumerable: false,
      get() {
        throw error;
      },
    });
  }
}

function keyNoter({ dispatching }: Store, keyring: Keyring): () => Promise<unknown> {
  let noted: Promise<unknown> = Promise.resolve();
  let dueAt = 0;
  return () => {
    if (performance.now() < dueAt) return noted;
    dueAt = performance.now() + NOTE_KEY_MS;
    noted = dispatching.batch((sql) => [notePayloadKey(sql, keyring)]);
    noted.catch(() => {
      dueAt = 0;
    });
    return noted;
  };
}
