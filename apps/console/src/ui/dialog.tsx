import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';

/** A modal: the browser holds focus inside it and gives it back. Without `onDismiss`, Escape does not close it. */
export function Dialog({ title, onDismiss, children }: { title: string; onDismiss?: () => void; children: ReactNode }) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => onDismiss || event.preventDefault()}
      // A second Escape closes a dialog even when `cancel` is prevented.
      onClose={({ currentTarget }) =>
        onDismiss ? onDismiss() : currentTarget.isConnected && currentTarget.showModal()
      }
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}
