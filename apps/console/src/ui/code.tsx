import { useRef, useState } from 'react';

/**
 * Shows text exactly as given, with a button that copies it. If the text was reformatted, `original` is what the button
 * copies. With `original` null there is no button.
 */
export function Code({ label, text, original = text }: { label: string; text: string; original?: string | null }) {
  const block = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(original ?? text);
      setOutcome('Copied');
    } catch {
      // There is no clipboard API on plain http.
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setOutcome('Selected: press Ctrl+C');
    }
  }
  return (
    <figure className="code" aria-label={label}>
      <figcaption>
        {label}
        {original !== null && (
          <button
            type="button"
            className="button quiet"
            aria-live="polite"
            onClick={copy}
            onBlur={() => setOutcome(undefined)}
          >
            {outcome ?? 'Copy'}
          </button>
        )}
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text scrolls, and the keyboard must reach it */}
      <pre ref={block} tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}
