import { HooksealError } from '@hookseal/sender';

/** Why the server or one of its commands could not run. `docs/server.md` describes each. */
export type ServerErrorCode =
  | 'invalid_option'
  | 'invalid_argument'
  | 'cannot_listen'
  | 'data_folder_unusable'
  | 'master_key_missing'
  | 'store_missing'
  | 'store_too_old'
  | 'store_unavailable';

/**
 * A fault in the server's settings or surroundings. The message names the cause and the fix, and holds no secret.
 *
 * @example
 * if (error instanceof ServerError && error.code === 'cannot_listen') await startServer({ port: 0 });
 */
export class ServerError extends HooksealError<ServerErrorCode> {
  override readonly name = 'ServerError';
}
