import { answerContext, requestContext } from '../access/answers.js';
import type { Context } from '../context.js';
import { hasCode } from '../model/errors.js';
import type { Database } from '../store/database.js';
import { answersAfter, readAnswers, resealAnswer } from '../store/records/answers.js';
import type { Sealed } from '../store/tables.js';
import { ENVELOPE_PREFIX_LENGTH } from './keyring.js';

const ANSWERS_PER_COMMIT = 10;

export const findAnswers = (database: Database, after: number, limit: number) =>
  database.read((sql) => answersAfter(sql, after, limit, ENVELOPE_PREFIX_LENGTH));

/** Seals stored answers under the first master key, and resolves to how many. One that no key opens is left to expire. */
export async function rewrapAnswers(
  { store: { database }, keyring }: Context,
  found: Awaited<ReturnType<typeof findAnswers>>,
): Promise<number> {
  const isOld = (sealed: Sealed | null) => sealed !== null && !keyring.isCurrent(sealed);
  const reseal = (sealed: Sealed, context: string) => keyring.seal(keyring.open(sealed, context), context);
  const old = found.filter(({ request, answer }) => isOld(request) || isOld(answer)).map(({ seq }) => seq);
  let rewrapped = 0;
  while (old.length > 0) {
    const some = old.splice(0, ANSWERS_PER_COMMIT);
    const rows = (await database.read((sql) => readAnswers(sql, some))).flatMap((row) => {
      try {
        const request = reseal(row.request, requestContext(row.id));
        return { ...row, sealed: { request, answer: row.answer && reseal(row.answer, answerContext(row.id)) } };
      } catch (error) {
        if (hasCode(error, 'key_unavailable')) return [];
        throw error;
      }
    });
    if (rows.length === 0) continue;
    await database.batch((sql) => rows.map(({ seq, state, sealed }) => resealAnswer(sql, seq, state, sealed)));
    rewrapped += rows.length;
  }
  return rewrapped;
}
