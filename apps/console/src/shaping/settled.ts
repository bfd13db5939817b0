import { useEffect, useState } from 'react';

const PAUSE_MS = 300;

/** Text as it was when typing last paused. */
export function useSettled<Text extends string | null>(text: Text): Text {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
