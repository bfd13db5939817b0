import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { ApiError } from './errors';
import { queryClient } from './queries';

/** How long a button stays busy, at most, while the page reloads its data after a change. */
const SETTLE_MS = 1000;

/**
 * Every change goes through this hook. Calls that come while the change is under way are ignored, and afterwards all the
 * data on screen is read again. `request()` gives the change a time limit, and makes a retry safe.
 */
export function useAction<Input = void>(run: (input: Input) => Promise<unknown>) {
  // A ref is used because two calls in one turn of the event loop would both see `isPending` as false.
  const isRunning = useRef(false);
  const { mutateAsync, isPending } = useMutation({
    mutationFn: run,
    onSettled: () =>
      Promise.race([queryClient.invalidateQueries(), new Promise((done) => setTimeout(done, SETTLE_MS))]),
  });

  /** Runs the action, and resolves to whether it succeeded. */
  async function start(input: Input, onError: (error: Error) => void): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    try {
      await mutateAsync(input);
      return true;
    } catch (error) {
      onError(error as Error);
      return false;
    } finally {
      isRunning.current = false;
    }
  }
  return { start, isPending };
}

/** The message for a failed change. It warns if the server may have made the change all the same. */
export const failureOf = (error: Error) =>
  error instanceof ApiError && error.isUnsure
    ? `This was not confirmed, and may have happened. ${error.message} It is safe to try again.`
    : error.message;
