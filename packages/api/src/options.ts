import type { Sender } from '@hookseal/sender';

/** pino and `console` both fit. */
export interface Logger {
  error(details: object, message: string): void;
}

export interface ApiOptions {
  sender: Sender;
  /** A bearer token that may do everything. Default: there is none. */
  adminToken?: string;
  /** Where people reach the mounted path, for portal links. */
  publicUrl?: string | (() => string);
  /** Also serves Svix's routes. */
  svix?: boolean;
  /** Gets the cause of each answer of 500 or more. Default: `console`. */
  logger?: Logger;
  /** Ends long polls, so that the host can shut down. */
  signal?: AbortSignal;
  /** Adds to the answer of `GET /report`. */
  report?: object;
}
