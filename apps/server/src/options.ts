import type { PortalOptions } from '@hookseal/api';
import type { SenderOptions } from '@hookseal/sender';
import type { Logger } from 'pino';

/** What a process does. `api` does not deliver, `worker` serves only health and metrics, and `all` does everything. */
export type ServerRole = 'all' | 'api' | 'worker';

export const ROLES = ['all', 'api', 'worker'] as const satisfies readonly ServerRole[];

/** The sender's options that the server does not set itself. */
export type SenderTuning = Omit<SenderOptions, 'store' | 'masterKeys' | 'limiter' | 'metrics' | 'catalog'>;

/** The options of `startServer()`, which reads none of them from the environment. */
export interface ServerOptions {
  /** Default 8080; 0 picks a free port. */
  port?: number;
  /** Default `127.0.0.1`. */
  host?: string;
  /** Where people reach the console, for portal links. Default: the address that it listens on. */
  publicUrl?: string;
  /** The console's name, logo and colours, and who may frame it. `false` serves the API alone. */
  portal?: PortalOptions | false;
  /** `api` does not deliver, and `worker` serves only health and metrics. Default `all`. */
  role?: ServerRole;
  /** Holds the SQLite files and the generated secrets. Default `.hookseal`. */
  dataDir?: string;
  /** Selects PostgreSQL, and then `masterKeys` must be given. */
  databaseUrl?: string;
  /** The most connections that the sender opens to PostgreSQL. Default 11. */
  maxConnections?: number;
  /** Counts rate limits in Redis. */
  redisUrl?: string;
  /** Default: one key, generated once into `master-key` in `dataDir`. */
  masterKeys?: string[];
  /** Default: generated once into `admin-token` in `dataDir`. */
  adminToken?: string;
  /** A token for `/metrics` alone, so that a scraper need not hold the admin token. */
  metricsToken?: string;
  /** Also serves Svix's API, and gives new endpoints the scheme `svix`. */
  svixApi?: boolean;
  /** Development only: permits endpoints on loopback, over http. */
  allowLoopback?: boolean;
  /** The sender's retry policy. */
  retry?: SenderOptions['retry'];
  /** Any other option of the sender, such as `rateLimits` or `egress`. */
  sender?: SenderTuning;
  /** Default: JSON lines on standard output. */
  logger?: Logger;
}
