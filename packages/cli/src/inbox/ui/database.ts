import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Address } from '../address.js';
import { DatabaseError } from '../drivers.js';

export interface Database {
  /** The database's name as the page shows it, with no user, password or parameters. */
  name: string;
  /** Throws if the database has gone in a way that its driver does not notice. */
  check(): void;
}

export function databaseAt({ store, location }: Address): Database {
  if (store !== 'sqlite') return { name: location.replace(/[?#].*/s, '').replace(/\/\/.*@/s, '//'), check() {} };
  // SQLite goes on reading a file that was deleted or replaced while it was open.
  const inode = () => statSync(location, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = inode();
  return {
    name: basename(location),
    check() {
      if (inode() === opened) return;
      const message = 'The SQLite file has been deleted, moved or replaced. Run hookseal inbox ui again.';
      throw new DatabaseError('inbox_unavailable', message);
    },
  };
}
