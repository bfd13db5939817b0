import { EVENT_FILTER, MAX_TYPE_LENGTH, NOTICE_PREFIX } from '@hookseal/sender/browser/internal';

export const ALL = '*';
export const isNotification = (entry: string) => entry.startsWith(NOTICE_PREFIX);

/** The prefixes that match a type: `order.*` and `order.item.*` for `order.item.added`. */
export const prefixesOf = (type: string) =>
  Array.from(type.matchAll(/\./g), ({ index }) => `${type.slice(0, index)}.*`);

/** The entry of an endpoint's `events` that matches a type, if there is one. */
export function entryFor(events: string[], type: string): string | undefined {
  const name = type.toLowerCase();
  return [...(isNotification(name) ? [] : [ALL]), ...prefixesOf(name), name].find((each) => events.includes(each));
}

/** Whether each word of a search is in the text. */
export const hasWords = (text: string, search: string) =>
  search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));

export type Reading = { entries: string[] } | { problem: string; suggestion?: string; unlisted?: string };

/**
 * Reads what the user typed as a type. Names in `listed` are accepted. Anything else gets a problem and, if possible, a
 * suggestion.
 */
export function readEntry(typed: string, listed: string[]): Reading {
  const text = typed.trim().toLowerCase();
  const parts = text.split(/[\s,]+/).filter(Boolean);
  if (parts.length > 0 && parts.every((part) => listed.includes(part))) return { entries: parts };
  if (text === ALL) return { problem: 'For every event, choose “All events”.' };
  if (text.length > MAX_TYPE_LENGTH) return { problem: `A type has at most ${MAX_TYPE_LENGTH} characters.` };
  if (EVENT_FILTER.test(text)) {
    const problem = `${text} is not in the catalog, so it may match no event.`;
    return { problem, suggestion: nearest(text, listed), unlisted: text };
  }
  const mended = text.replace(/[\s,.]*\*$/, '.*').replace(/[\s,.]+/g, '.');
  return {
    problem:
      parts.length > 1
        ? 'A type has no spaces or commas: dots join its words. Add one type at a time.'
        : 'A type is words joined by dots, such as order.created. A * can only end a prefix, such as order.*.',
    suggestion: nearest(mended, listed) ?? (EVENT_FILTER.test(mended) ? mended : undefined),
  };
}

function nearest(text: string, listed: string[]): string | undefined {
  if (listed.includes(`${text}.*`)) return `${text}.*`;
  let best: string | undefined;
  let limit = Math.min(3, Math.floor(text.length / 3)) + 1;
  for (const name of listed) {
    const edits = Math.abs(name.length - text.length) < limit ? editsBetween(text, name) : limit;
    if (edits < limit) [best, limit] = [name, edits];
  }
  return best;
}

function editsBetween(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (const letter of from) {
    const above = row;
    let left = 0;
    row = above.map((cost, at) => {
      left = at === 0 ? cost + 1 : Math.min(cost + 1, left + 1, (above[at - 1] ?? 0) + Number(letter !== to[at - 1]));
      return left;
    });
  }
  return row.at(-1) ?? 0;
}
