import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { ApiError } from '../api/errors';
import { request } from '../api/request';
import type { Draft } from './draft';
import { useSettled } from './settled';

/**
 * Requests a preview once typing pauses, or not at all for a `null` body. Each answer is cached under the body that
 * asked for it, so a late answer to an earlier draft is never shown.
 */
export function usePreview<Answer>(path: string, asked: string | null) {
  const settled = useSettled(asked);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['preview', path, settled],
    queryFn: () => request<Answer>('POST', path, settled as string),
    enabled: settled !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: (count, error) => count < 3 && error instanceof ApiError && error.status === 429,
  });
  const isCurrent = asked === settled;
  return {
    answer: asked === null || error ? undefined : data,
    error: isCurrent && error instanceof ApiError ? error : undefined,
    isBusy: asked !== null && (!isCurrent || isPlaceholderData),
  };
}

/** Shows a message beside a field for as long as there is one. */
export function useFieldError(name: keyof Draft, message: string | undefined) {
  const { setError, clearErrors, getFieldState, formState } = useFormContext<Draft>();
  // The form clears its errors whenever it validates, as on Save, so the message then has to be set again.
  const isMissing = message !== undefined && !getFieldState(name, formState).error;
  useEffect(() => {
    if (isMissing) setError(name, { message });
  }, [isMissing, name, message, setError]);
  useEffect(() => (message === undefined ? undefined : () => clearErrors(name)), [name, message, clearErrors]);
}
