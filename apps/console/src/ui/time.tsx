import { useSyncExternalStore } from 'react';
import { formatDate, formatRelative } from '../text/format';

function everySecond(listener: () => void) {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** Whether a time is yet to come. The component renders again when the time passes. */
export const useIsAhead = (at: string | undefined) =>
  useSyncExternalStore(everySecond, () => at !== undefined && Date.parse(at) > Date.now());

/** Shows how long ago a time was or, with `exact`, the date and time. The form that is not shown is the tooltip. */
export function Time({ at, exact }: { at: string; exact?: boolean }) {
  const text = useSyncExternalStore(everySecond, () => formatRelative(at, Math.ceil(Date.now() / 1000) * 1000 - 500));
  return (
    <time dateTime={at} title={exact ? text : formatDate(at)}>
      {exact ? formatDate(at) : text}
    </time>
  );
}
