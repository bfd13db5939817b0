import { sqliteStore } from '@hookseal/sender/sqlite';

export function openStore(config) {
  return sqliteStore(config.sqlite);
}
