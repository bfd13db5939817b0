const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g;
// Beyond these limits, indenting would multiply the size of the text and stall the page.
const MAX_CHARACTERS = 500_000;
const MAX_INDENTS = 20;

/** Indents JSON by moving whitespace alone, so `9007199254740993` and `1.10` stay as sent. Other text is unchanged. */
export function indentJson(text: string): string {
  if (text.length > MAX_CHARACTERS) return text;
  try {
    JSON.parse(text);
  } catch {
    return text;
  }
  let depth = 0;
  const newline = (change: number) => {
    depth += change;
    return `\n${'  '.repeat(Math.min(depth, MAX_INDENTS))}`;
  };
  return text.replace(TOKENS, (token) => {
    if (token === '{' || token === '[') return token + newline(1);
    if (token === '}' || token === ']') return newline(-1) + token;
    if (token === ',') return token + newline(0);
    return token === ':' ? ': ' : token.trim();
  });
}
