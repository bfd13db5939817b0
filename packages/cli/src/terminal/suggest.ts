/** A sentence that offers the name nearest to a typo, or nothing when none is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const text = typed.toLowerCase().slice(0, 64);
  const near = names
    .map((name) => ({ name, edits: editDistance(text, name.toLowerCase()) }))
    .filter(({ name, edits }) => edits <= 2 || (text.length > 3 && name.toLowerCase().startsWith(text)))
    .sort((a, b) => a.edits - b.edits);
  return near[0] ? ` Did you mean ${near[0].name}?` : '';
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] as number) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] as number) + 1, (next[j] as number) + 1));
    }
    row = next;
  }
  return row[to.length] as number;
}
