import { z } from 'zod';

/** For a route that answers 201 if it made what it shows, and 200 if that was there. */
export const upserted = <Shown>(shown: z.ZodType<Shown>) => ({
  response: z.object({ shown, isNew: z.boolean() }),
  statusOf: ({ isNew }: { shown: Shown; isNew: boolean }) => (isNew ? 201 : 200),
  present: (answer: { shown: Shown; isNew: boolean }) => answer.shown,
});

/** A PUT to a uid keeps it, though the body has none. Otherwise each repeat would make another object. */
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
