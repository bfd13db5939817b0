import type { Issue } from '../api/errors';

/** The server's message is written to follow a field's name ("must be…"), so on its own it needs a subject. */
export const asSentence = (message: string) =>
  /^(must|is|has|cannot|may) /.test(message) ? `This ${message}` : message;
const isWithin = (inner: string, outer: string) => `${inner}.`.startsWith(`${outer}.`);

/** Gives each issue to the closest field that holds its value, or else to the first field inside that value. */
export function placeIssues(issues: Issue[], names: string[]) {
  const byField = new Map<string, Set<string>>();
  const unplaced: Issue[] = [];
  for (const issue of issues) {
    const at = issue.path.join('.');
    const holders = names.filter((name) => isWithin(at, name)).sort((a, b) => b.length - a.length);
    const name = holders[0] ?? names.find((other) => isWithin(other, at));
    if (name) byField.set(name, (byField.get(name) ?? new Set<string>()).add(asSentence(issue.message)));
    else unplaced.push(issue);
  }
  return { placed: [...byField].map(([name, all]) => ({ name, message: [...all].join(' ') })), unplaced };
}
