import * as Modal from '@radix-ui/react-dialog';
import { type ReactNode, useState } from 'react';
import { focusMain } from './focus';

interface DialogProps {
  title: string;
  /** Makes room for a form with a preview beside it. */
  wide?: boolean;
  onDismiss?(): void;
  children: ReactNode;
}

/** A modal that holds focus and gives it back. Escape closes it only if it has `onDismiss`; a stray click never does. */
export function Dialog({ title, wide, onDismiss, children }: DialogProps) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Modal.Root open onOpenChange={onDismiss}>
      <Modal.Portal>
        {/* The library's overlay is not used, because its scroll lock adds a style element that the CSP refuses. */}
        <div className="backdrop">
          <Modal.Content
            className={wide ? 'dialog roomy' : 'dialog'}
            aria-describedby={undefined}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              // Another dialog, such as a new secret's, may have taken this one's place.
              if (document.querySelector('.dialog')) return;
              if (opener?.isConnected) opener.focus();
              else if (document.activeElement === document.body) focusMain();
            }}
          >
            <Modal.Title>{title}</Modal.Title>
            {children}
          </Modal.Content>
        </div>
      </Modal.Portal>
    </Modal.Root>
  );
}
