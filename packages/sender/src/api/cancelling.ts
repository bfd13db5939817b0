import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Delivery, Replay } from '../model/delivery.js';
import { SenderError } from '../model/errors.js';
import { type Reference, reference } from '../model/fields.js';
import { parse } from '../model/parse.js';
import { cancelSomeOfReplay, endQueued } from '../store/records/cancel.js';
import { findDelivery, toDelivery } from '../store/records/deliveries.js';
import { findReplay, replayProgress } from '../store/records/replays.js';
import { type ReplayReference, replayReference } from './recovery.js';

export interface CancellingApi {
  /**
   * Ends a pending delivery unsent. `replay()` undoes that. A request that is already on its way is not called back, and
   * if it succeeds, so has the delivery.
   */
  cancel(input: Reference): Promise<Delivery>;
  /** Cancels what a bulk replay or a recovery still has pending. Leave out `tenant` for one of `replayAll()`. */
  cancelReplay(input: ReplayReference): Promise<Replay>;
}

export function createCancellingApi({ store: { database }, settings, link }: Context): CancellingApi {
  return {
    async cancel(input) {
      const request = parse(reference, input, 'invalid_input', 'deliveries.cancel()');
      const row = await database.write(function* (sql) {
        const found = yield* findDelivery(sql, request);
        if (found.status !== 'pending') return found;
        yield* endQueued(sql, [found], { status: 'cancelled', reason: 'cancelled', now: settings.now() });
        return yield* findDelivery(sql, request);
      });
      if (row.status !== 'cancelled') {
        throw new SenderError(
          'conflict',
          `Only a pending delivery can be cancelled. This one's status is ${row.status}.`,
        );
      }
      link.changed(row.endpoint);
      return toDelivery(row);
    },

    async cancelReplay(input) {
      const request = parse(replayReference, input, 'invalid_input', 'deliveries.cancelReplay()');
      const { seq } = await database.read((sql) => findReplay(sql, request));
      for (; ; await nextTurn()) {
        const cancelled = await database.write((sql) => cancelSomeOfReplay(sql, seq, settings.now()));
        if (cancelled.length === 0) return database.read((sql) => replayProgress(sql, request));
        for (const endpoint of new Set(cancelled.map((row) => row.endpoint))) link.changed(endpoint);
      }
    },
  };
}
