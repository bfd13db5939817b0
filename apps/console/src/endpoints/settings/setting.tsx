import type { ReactNode } from 'react';

/** One group of settings: what it is now, and the buttons that change it. */
export function Setting({ title, value, children }: { title: string; value: ReactNode; children?: ReactNode }) {
  return (
    <div className="setting">
      <h3>{title}</h3>
      <div className={value ? 'setting-value' : 'setting-value muted'}>{value || 'None'}</div>
      <div className="row">{children}</div>
    </div>
  );
}

export const listed = (...parts: (string | number | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');
