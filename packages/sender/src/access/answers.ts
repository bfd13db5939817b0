import { hash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Context } from '../context.js';
import { all, type Sql } from '../store/database.js';
import { alone } from '../store/records/access.js';
import {
  ANSWER_LIFE_MS,
  claimKey,
  noteAnswerOfEvents,
  noteOutcome,
  type Outcome,
  releaseKey,
  releaseKeyIfClosed,
} from '../store/records/answers.js';
import type { AnswerState, Tables } from '../store/tables.js';

const MAX_ANSWER_BYTES = 256 * 1024;
/** A request that has had no outcome for this long is taken to have lost its process. The longest poll is 55 s. */
const ABANDONED_MS = 120_000;

export const requestContext = (id: string) => `request ${id}`;
export const answerContext = (id: string) => `answer ${id}`;

/**
 * A request's hold on an idempotency key that was free. The holder runs the request, and then calls exactly one of these
 * methods.
 */
export interface Claim {
  state: 'claimed';
  /**
   * The answer is erased with `tenant`, and with any of the events whose payloads it holds. It is not kept at all if the
   * tenant's record with the id `recordId` has been closed.
   */
  keep(
    answer: string,
    holds: { tenant: string | null; recordId?: string | undefined; eventIds: string[] },
  ): Promise<unknown>;
  /** Nothing was changed, so the key is free again. */
  release(): Promise<unknown>;
  /** Records that the request failed at a point where its change may already have been made. */
  giveUp(): Promise<unknown>;
}

/** The state of a key that an earlier request holds. `conflict` means that the earlier request differed from this one. */
export type Taken = { state: 'answered'; answer: string } | { state: Exclude<AnswerState, 'answered'> | 'conflict' };

/** `key` names the principal too, and `request` is a digest of all that makes two requests the same. */
export type ClaimKey = (key: string, request: string) => Promise<Claim | Taken>;

type Row = Selectable<Tables['hookseal_answers']>;

/** A key is claimed in a commit before the request's own, so no crash can let a repeat make the change again. */
export function createKeyClaimer({ store: { database }, keyring, settings }: Context): ClaimKey {
  const claimOf = ({ seq, id }: Row): Claim => ({
    state: 'claimed',
    keep(text, { tenant, recordId, eventIds }) {
      const undoing = (sql: Sql) => (recordId === undefined ? [] : [releaseKeyIfClosed(sql, seq, recordId)]);
      const lock = recordId === undefined ? undefined : { recordId };
      const note = (outcome: Outcome) =>
        database.batch((sql) => [noteOutcome(sql, seq, outcome), ...undoing(sql)], lock);
      if (Buffer.byteLength(text) > MAX_ANSWER_BYTES) return note({ state: 'too_large', tenant });
      const outcome = { state: 'answered', tenant, answer: keyring.seal(text, answerContext(id)) } as const;
      if (eventIds.length === 0) return note(outcome);
      return database.write(function* (sql) {
        yield* noteAnswerOfEvents(sql, seq, outcome, [...new Set(eventIds)]);
        for (const statement of undoing(sql)) yield* all(statement);
      });
    },
    release: () => alone(database, (sql) => releaseKey(sql, seq)),
    giveUp: () => alone(database, (sql) => noteOutcome(sql, seq, { state: 'unknown' })),
  });

  return async (key, request) => {
    const [id, now] = [hash('sha256', key, 'base64url'), Math.floor(settings.now())];
    // A claim gets its tenant only with its answer. So a request that erases a tenant does not erase its own claim.
    const fresh = {
      id,
      state: 'running',
      request: keyring.seal(request, requestContext(id)),
      created_at: now,
    } as const;
    const [, inserted, found] = await database.batch((sql) => claimKey(sql, fresh, now - ANSWER_LIFE_MS));
    const row = found?.[0] as Row | undefined;
    // The key's holder released it between two of the statements above. The caller will ask again.
    if (!row) return { state: 'running' };
    if (inserted?.length) return claimOf(row);
    if (keyring.open(row.request, requestContext(id)) !== request) return { state: 'conflict' };
    if (row.answer) return { state: 'answered', answer: keyring.open(row.answer, answerContext(id)) };
    const isAbandoned = row.state === 'running' && now - row.created_at >= ABANDONED_MS;
    return { state: isAbandoned ? 'unknown' : row.state } as Taken;
  };
}
