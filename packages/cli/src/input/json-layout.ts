// The total indentation grows with the square of the depth, so the depth is limited. No real event nests this far.
const MAX_DEPTH = 64;
const MAX_LENGTH = 2 ** 20;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g;

/**
 * JSON with other whitespace, or undefined for text that is not JSON or is over a limit. It works on the text, since
 * parsing would round large numbers and move keys. `space` follows each colon, and each comma within a line.
 */
export function layOutJson(text: string, indent: string, space: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  let depth = 0;
  let isTooDeep = false;
  const newLine = () => (indent && !isTooDeep ? `\n${indent.repeat(depth)}` : '');
  const result = text.replace(TOKEN, (token) => {
    if (token.startsWith('"')) return token;
    if (token === ':') return `:${space}`;
    if (token === ',') return `,${newLine() || space}`;
    if (token === '{' || token === '[') {
      depth++;
      isTooDeep ||= depth > MAX_DEPTH;
      return token + newLine();
    }
    if (token !== '}' && token !== ']') return token.replace(/\s/g, '');
    depth--;
    return newLine() + token;
  });
  return isTooDeep ? undefined : result;
}
