import { useEffect, useState } from 'react';
import { connection, useIsDisconnected } from '../api/connection';
import { queryClient } from '../api/queries';
import { useToken } from '../api/token';
import { portal } from '../shell/portal';
import { Notice } from './states';

const VISIBLE_MS = 6000;
const RECONNECT_MS = 3000;
let show: { success(message: { text: string }): void; failure(text: string): void } | undefined;

export const toast = (text: string) => show?.success({ text });
/** Shows a failure, which stays until it is dismissed. */
export const toastFailure = (text: string) => show?.failure(text);

export function Toasts() {
  const [message, setMessage] = useState<{ text: string }>();
  const [failures, setFailures] = useState<string[]>([]);
  const without = (text: string) => failures.filter((other) => other !== text);
  useEffect(() => {
    show = { success: setMessage, failure: (text) => setFailures((all) => [...new Set([...all, text])]) };
    if (!message) return;
    const timer = setTimeout(() => setMessage(undefined), VISIBLE_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div className="toasts" aria-live="polite">
      {failures.map((text) => (
        <Notice
          key={text}
          tone="bad"
          action={
            <button type="button" className="button" onClick={() => setFailures(without(text))}>
              Dismiss
            </button>
          }
        >
          {text}
        </Notice>
      ))}
      {message && <p className="toast">{message.text}</p>}
    </div>
  );
}

/** The one place that says that the server does not answer. It keeps retrying, and disappears when the server is back. */
export function ConnectionBanner() {
  const { token, refused } = useToken();
  // The sign-in page asks the server nothing, so it would never hear that it is back.
  const isLost = useIsDisconnected() && (token !== null || (Boolean(portal.hasSessions) && !refused));
  useEffect(() => {
    if (!isLost) return;
    const timer = setInterval(() => queryClient.invalidateQueries(undefined, { cancelRefetch: false }), RECONNECT_MS);
    return () => {
      clearInterval(timer);
      queryClient.invalidateQueries();
    };
  }, [isLost]);
  return (
    isLost && (
      <p className="banner" role="alert">
        {connection.unreachable} What is shown may be out of date.
      </p>
    )
  );
}
