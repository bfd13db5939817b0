import type { ReactNode } from 'react';
import ownLogo from './logo.svg';
import { portal, productName } from './portal';

export function Brand() {
  const logo = portal.brand ? portal.brand.logo : ownLogo;
  return (
    <div className="brand">
      {logo && <img src={logo} alt="" height="24" />}
      <span className="clip">{productName}</span>
    </div>
  );
}

export const focusMain = () => document.querySelector('main')?.focus();

/** Give it a `key`: a new page starts at its top, and so does the keyboard. */
export function Main({ children }: { children: ReactNode }) {
  return (
    <main tabIndex={-1} ref={arrive}>
      {children}
    </main>
  );
}

function arrive(main: HTMLElement | null) {
  if (!main) return;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}
