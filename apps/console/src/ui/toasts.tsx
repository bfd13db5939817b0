import { useEffect, useState } from 'react';

const VISIBLE_MS = 6000;
let show: ((message: { text: string }) => void) | undefined;

export const toast = (text: string) => show?.({ text });

export function Toasts() {
  const [message, setMessage] = useState<{ text: string }>();
  useEffect(() => {
    show = setMessage;
    if (!message) return;
    const timer = setTimeout(() => setMessage(undefined), VISIBLE_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return <div aria-live="polite">{message && <p className="toast">{message.text}</p>}</div>;
}
