import type { InboxEvent, InboxEventDetail, Inspector } from '@hookseal/verifier';
import { UsageError } from '../terminal/command.js';

const SEARCH_SECONDS = 30;
const MAX_NAMED = 10;

/** Finds the event with this id, or with this source and identity. It throws if several events match. */
export async function findEvent(
  inspector: Inspector,
  name: string,
  source: string | undefined,
): Promise<InboxEventDetail | undefined> {
  const exact = source === undefined ? undefined : await inspector.get({ source, identity: name });
  if (exact) return exact;
  const matches: InboxEvent[] = [];
  const untilMs = performance.now() + SEARCH_SECONDS * 1000;
  let cursor: string | null = null;
  do {
    if (performance.now() > untilMs) {
      throw new UsageError(
        `The search for that id took over ${SEARCH_SECONDS} seconds. Pass the event's identity and --source.`,
      );
    }
    const page = await inspector.list({ id: name, source, limit: MAX_NAMED, cursor });
    matches.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor && matches.length < 2);
  if (matches.length === 0 && source === undefined) matches.push(...(await troubledWithIdentity(inspector, name)));
  if (matches.length < 2) return matches[0] && inspector.get(matches[0]);
  const choices = matches.map((event) => `${JSON.stringify(event.identity)} --source ${JSON.stringify(event.source)}`);
  throw new UsageError(`Several events have that id. Name one by its identity and source: ${choices.join(', or ')}`);
}

/**
 * An event with no id, such as a batch, is listed by its identity. No store can look an identity up without its source,
 * so this searches the lists.
 */
async function troubledWithIdentity(inspector: Inspector, identity: string): Promise<InboxEvent[]> {
  const states = ['dead', 'waiting', 'failed'] as const;
  const pages = await Promise.all(states.map((state) => inspector.list({ state, limit: 1000 })));
  return pages.flatMap(({ items }) => items.filter((event) => event.identity === identity));
}
