import { randomUUID } from 'node:crypto';
import type { Path } from '@hookseal/protocol';

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/.source;
const STRING_OR_NUMBER = new RegExp(`${STRING}|-?\\d[\\d.eE+-]*`, 'g');
const STRING_OR_PUNCTUATION = new RegExp(`${STRING}|[{[,:]`, 'g');
// Marks a string that stands for a number which JSON.parse would round.
const EXACT = randomUUID();
const EXACT_NUMBER = new RegExp(`"${EXACT}([^"]+)"`, 'g');

export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object' && text.trim() !== 'null';
  } catch {
    return false;
  }
}

/** Changes a JSON document and writes it compactly, keeping every digit of its long numbers. */
export function editJson(text: string, edit: (payload: object) => void): string {
  const payload = JSON.parse(
    text.replace(STRING_OR_NUMBER, (token) => (/^-?\d.{15}/.test(token) ? `"${EXACT}${token}"` : token)),
  );
  edit(payload);
  return JSON.stringify(payload).replace(EXACT_NUMBER, '$1');
}

/** The value at a path of a payload under edit. A long number comes back rounded, but as a number. */
export function valueAt(payload: object, path: Path): unknown {
  const value = path.reduce<unknown>((parent, name) => Object(parent)[name], payload);
  return typeof value === 'string' && value.startsWith(EXACT) ? Number(value.slice(EXACT.length)) : value;
}

export function setAt(payload: object, path: Path, value: unknown): void {
  let parent = payload as Record<string, unknown>;
  for (const name of path.slice(0, -1)) {
    if (!Object.hasOwn(parent, name) || typeof parent[name] !== 'object' || parent[name] === null) parent[name] = {};
    parent = parent[name] as Record<string, unknown>;
  }
  for (const name of path.slice(-1)) parent[name] = value;
}

/** The same JSON value, written as no serialiser would write it: with uneven spacing, needless escapes and CRLFs. */
export function oddJson(text: string): string {
  let budget = 32;
  const odd = text.replace(STRING_OR_PUNCTUATION, (token) => {
    // Only a few tokens are changed. That is enough for the check, and keeps a large body under the receiver's limit.
    if (budget-- <= 0) return token;
    if (!token.startsWith('"')) return token === ':' ? ' :\t' : `${token}\r\n   `;
    return token.replace(/^"([a-z])/i, (_, letter: string) => `"\\u00${letter.charCodeAt(0).toString(16)}`);
  });
  return `${odd} \r\n`;
}
