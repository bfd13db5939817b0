import { z } from 'zod';

/** For a route that answers 201 if it created the object, and 200 if the object already existed. */
export const upserted = <Shown>(shown: z.ZodType<Shown>) => ({
  response: z.object({ shown, isNew: z.boolean() }),
  statusOf: ({ isNew }: { shown: Shown; isNew: boolean }) => (isNew ? 201 : 200),
  present: (answer: { shown: Shown; isNew: boolean }) => answer.shown,
});

/**
 * The uid that an object has after a PUT. If the path names it by a uid, it keeps that one even if the body has none.
 * Otherwise each repeat of the PUT would create another object.
 */
export function uidAfterPut(
  given: string | null | undefined,
  inPath: string,
  current: { uid: string | null } | undefined,
  idPrefix: string,
): string | null {
  if (given != null) return given;
  if (!current) return inPath.startsWith(idPrefix) ? null : inPath;
  return current.uid === inPath ? current.uid : null;
}
