import { fileURLToPath } from 'node:url';
import { UsageError } from '../terminal/command.js';

export type Store = 'postgres' | 'mysql' | 'redis' | 'sqlite';

export interface Address {
  store: Store;
  /** A URL for the driver, or a SQLite file's path. */
  location: string;
  /** The password in each form in which a driver's error might quote it. */
  secrets: string[];
}

const SERVERS = new Map<string, Store>([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['mysql', 'mysql'],
  ['mariadb', 'mysql'],
  ['redis', 'redis'],
  ['rediss', 'redis'],
]);
const FORMS = 'a postgres://, mysql://, mariadb://, redis:// or rediss:// URL, or the path of a SQLite file';

/** Parses a database's URL or path. Its errors never quote the input, which may hold a password. */
export function addressOf(given: string | undefined): Address {
  // A line of a .env file often comes with its quotes.
  const text = given?.trim().replace(/^(["'])(.*)\1$/s, '$2');
  if (!text) throw new UsageError(`Name the database with HOOKSEAL_INBOX_URL or --database: ${FORMS}.`);
  if (/^file:/i.test(text)) return { store: 'sqlite', location: pathIn(text), secrets: [] };
  if (!text.includes('://')) return { store: 'sqlite', location: text, secrets: [] };
  const protocol = text.slice(0, text.indexOf('://')).toLowerCase();
  const store = SERVERS.get(protocol);
  if (!store) throw new UsageError(`The database must be ${FORMS}.`);
  const location = protocol + text.slice(protocol.length);
  return { store, location, secrets: secretsIn(location) };
}

function pathIn(url: string): string {
  try {
    // Prisma and libSQL write a relative path as file:app.db, which the URL standard would read from the root.
    return /^file:\/\//i.test(url) ? fileURLToPath(url) : decodeURIComponent(url.slice(5).replace(/\?.*/s, ''));
  } catch {
    throw new UsageError("The database's file: URL is malformed. Pass the file's path instead.");
  }
}

function secretsIn(location: string): string[] {
  try {
    // PostgreSQL's URL for a Unix socket has a user and no host.
    const url = new URL(location.replace('@/', '@localhost/'));
    // If a password has an unescaped / ? or #, the rest of it would be read as the database's name, which errors quote.
    if (![url.pathname, url.hash, ...url.searchParams.keys()].join().includes('@')) {
      const inQuery = [...url.searchParams].filter(([name]) => /pass|pwd/i.test(name)).map(([, value]) => value);
      return [url.password, decodeURIComponent(url.password), ...inQuery].filter(Boolean);
    }
  } catch {
    // The parser's error is dropped, because it holds the URL.
  }
  throw new UsageError(
    "The database's URL is malformed. Check its port, and percent-encode any / ? # or % in its password.",
  );
}
