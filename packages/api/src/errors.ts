import { HooksealError } from '@hookseal/sender';

/**
 * - `invalid_option`: an option of `webhookApi()` is wrong, or its `session()` hook returned a value of the wrong shape.
 * - `session_failed`: the `session()` hook threw. The error's `cause` is what it threw.
 */
export type ApiErrorCode = 'invalid_option' | 'session_failed';

/**
 * A fault in how the API is mounted. `webhookApi()` throws it for a bad option. If it arises during a request, the
 * logger gets it and the client gets a 500.
 *
 * @example
 * if (error instanceof ApiError && error.code === 'invalid_option') console.error(error.message);
 */
export class ApiError extends HooksealError<ApiErrorCode> {
  override readonly name = 'ApiError';
}
