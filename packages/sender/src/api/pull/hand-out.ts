import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Signer } from '@hookseal/protocol';
import type { Context } from '../../context.js';
import { stepForUnreadable } from '../../erasure/unreadable.js';
import { headersFor, signerFor } from '../../keys/open-endpoint.js';
import { causeOf } from '../../model/cause.js';
import type { NextStep } from '../../model/delivery.js';
import { STORED_AS } from '../../model/features.js';
import type { RetryPolicy } from '../../model/fields.js';
import { deliveryId } from '../../model/ids.js';
import type { Message } from '../../model/job.js';
import type { EndpointRow } from '../../store/records/endpoints.js';
import { endpointsWithKeys } from '../../store/records/keys.js';
import {
  type Failure,
  failReads,
  type Leased,
  leaseDue,
  setAside,
  stillWanted,
  undoReads,
} from '../../store/records/pull-leases.js';
import { untransformed } from '../../transform/bare-payload.js';
import { rendererFor } from '../../transform/renderer.js';
import type { Announcer } from './announcer.js';
import { receiptText } from './receipts.js';

/** The most bytes of bodies in one read, both before a transform and after it. The first event is given whatever its size. */
const MAX_BYTES = 4 * 2 ** 20;
/** Events that are transformed and signed in one turn of the event loop. */
const AT_ONCE = { plain: 100, transformed: 16 };
/** The lease runs while events are transformed, so a read settles for what is ready after this share of it. */
const RENDER_SHARE = 0.1;
/** Events whose bodies cannot be read are set aside, this many in each commit. */
const UNREADABLE_PER_COMMIT = 50;
/** A delivery whose event is no longer in the store is looked at again after this long. */
const GONE_MS = 5000;

/** An event, as the request that a push would have been. */
export interface PulledEvent {
  /** Names this read in `acknowledge()`, `release()` and `extend()`. */
  receipt: string;
  id: string;
  type: string;
  deliveryId: string;
  /** Counts from 1. */
  attempt: number;
  /** Signed at the time of the read. */
  headers: Record<string, string>;
  body: Uint8Array;
}

export interface Wish {
  limit: number;
  leaseMs: number;
  /** Whether the reader is still there. */
  isWanted(): boolean;
}

export const retryOf = ({ settings }: Context, row: EndpointRow): RetryPolicy => ({
  ...settings.retry,
  ...JSON.parse(row.retry ?? 'null'),
});

/** Leases what is due, and makes each a signed request. A read that is not returned is taken back, and costs no attempt. */
export async function handOut(context: Context, announce: Announcer, endpoint: number, wish: Wish) {
  const { store, settings } = context;
  const { limit, leaseMs, isWanted } = wish;
  const taken = await store.database.write(function* (sql) {
    const [source] = yield* endpointsWithKeys(sql, [endpoint]);
    if (source?.row.status !== 'active') return undefined;
    const [now, tries] = [settings.now(), retryOf(context, source.row).delaysSeconds.length + 1];
    const signer = signerFor(context, source, now);
    const ask = { endpoint, limit, maxBytes: MAX_BYTES, leaseMs, tries, now };
    return { row: source.row, signer, ...(yield* leaseDue(sql, ask)) };
  });
  if (!taken) return [];
  const { row, signer, leased } = taken;
  announce.ended(row.tenant, taken.lapsed, false);
  announce.dead(taken.dead);
  if (leased.length === 0) return [];

  const unused = new Set(leased);
  try {
    const { ready, failures, unreadable } = await prepare(context, row, signer, leased, wish);
    if (failures.length > 0)
      announce.dead(await store.database.write((sql) => failReads(sql, failures, settings.now())));
    for (const { read } of failures) unused.delete(read);
    while (unreadable.length > 0) {
      const steps = new Map(unreadable.splice(0, UNREADABLE_PER_COMMIT));
      announce.dead(await store.database.write((sql) => setAside(sql, steps, settings.now())));
      for (const read of steps.keys()) unused.delete(read);
      await nextTurn();
    }
    // A transform can take seconds, in which an event may have been erased or cancelled, or its endpoint suspended.
    const reads = [...ready.keys()];
    const hasWaited = row.transform !== null && reads.length > 0;
    const wanted = hasWaited ? await store.database.read((sql) => stillWanted(sql, endpoint, reads)) : reads;
    if (!isWanted()) return [];
    for (const read of wanted) unused.delete(read);
    return wanted.map((read) => ready.get(read) as PulledEvent);
  } finally {
    // If this fails, their leases run out.
    if (unused.size > 0) await store.database.write((sql) => undoReads(sql, [...unused])).catch(() => {});
  }
}

async function prepare(context: Context, row: EndpointRow, signer: Signer, leased: Leased[], wish: Wish) {
  const { store, settings } = context;
  const untilMs = performance.now() + wish.leaseMs * RENDER_SHARE;
  const render = row.transform === null ? undefined : rendererFor(context, row.tenant, JSON.parse(row.transform));
  const isLarge = leased.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES / 4;
  const messages = await store.queue.messages(
    leased.map(({ event }) => event),
    isLarge,
  );

  const unreadable: [Leased, NextStep][] = [];

  async function requestFor(read: Leased): Promise<PulledEvent | Failure | undefined> {
    let message: Message | undefined = messages.get(read.event);
    if (message?.storedAs !== STORED_AS.plain) {
      // It has just been erased, or its master key is missing. Neither is the reader's fault, so it costs no attempt.
      if (message) unreadable.push([read, stepForUnreadable(context, read, message)]);
      else read.backAt = settings.now() + GONE_MS;
      return undefined;
    }
    let code: Failure['code'] = 'transform_failed';
    try {
      message = render ? await render(message) : untransformed(row.scheme, message);
      code = 'unsendable';
      const { id, type, body, contentType } = message;
      const signed = await signer.sign({ id, type, timestampMs: settings.now(), body, method: 'POST' });
      const headers: Record<string, string> = { ...signed, ...headersFor(context, row) };
      if (contentType) headers['content-type'] = contentType;
      const names = { receipt: receiptText(read), id, type, deliveryId: deliveryId(id, row.seq) };
      return { ...names, attempt: read.number, headers, body };
    } catch (error) {
      return { read, code, message: `The event could not be handed out. ${causeOf(context.signals, error, code)}` };
    }
  }

  const [ready, failures] = [new Map<Leased, PulledEvent>(), [] as Failure[]];
  const step = render ? AT_ONCE.transformed : AT_ONCE.plain;
  for (let from = 0, bytes = 0; from < leased.length && bytes <= MAX_BYTES && wish.isWanted(); from += step) {
    if (from > 0 && render && performance.now() > untilMs) break;
    if (from > 0) await nextTurn();
    const some = leased.slice(from, from + step);
    for (const [index, result] of (await Promise.all(some.map(requestFor))).entries()) {
      if (!result) continue;
      if ('code' in result) failures.push(result);
      else {
        bytes += result.body.length;
        if (ready.size === 0 || bytes <= MAX_BYTES) ready.set(some[index] as Leased, result);
      }
    }
  }
  return { ready, failures, unreadable };
}
