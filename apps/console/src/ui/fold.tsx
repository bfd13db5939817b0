import type { ReactNode } from 'react';

/** A section that starts folded, unless `open`. Its fields stay in their form, which unfolds it to show an error. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  return (
    <details className="fold" open={open}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
