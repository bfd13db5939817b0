import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { ApiError } from './errors';
import { queryClient } from './queries';

/** The wait for the page to show a change, after which its button is free again regardless. */
const SETTLE_MS = 1000;

/**
 * The one way to make a change. It runs once however often it is asked for meanwhile, and then everything on screen is
 * read again. `request()` gives it a time limit, and makes a retry safe.
 */
export function useAction<Input = void>(run: (input: Input) => Promise<unknown>) {
  // Not `isPending`, which two calls in one turn would both find false.
  const isRunning = useRef(false);
  const { mutateAsync, isPending } = useMutation({
    mutationFn: run,
    onSettled: () =>
      Promise.race([queryClient.invalidateQueries(), new Promise((done) => setTimeout(done, SETTLE_MS))]),
  });

  /** Resolves to whether it succeeded. */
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

/** Says whether anything changed, and why not. */
export const failureOf = (error: Error) =>
  error instanceof ApiError && error.isUnsure
    ? `This was not confirmed, and may have happened. ${error.message} It is safe to try again.`
    : error.message;
