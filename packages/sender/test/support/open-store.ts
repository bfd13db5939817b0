import { postgresStore } from '@hookseal/sender/postgres';
import { sqliteStore } from '@hookseal/sender/sqlite';

export function openStore(config) {
  return config.postgres ? postgresStore(config.postgres) : sqliteStore(config.sqlite);
}
