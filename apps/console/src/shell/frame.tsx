import type { ReactNode } from 'react';
import { Boundary } from '../ui/boundary';
import ownLogo from './logo.svg';
import { portal, productName } from './portal';
import { useRememberedQuery } from './route';

export function Brand() {
  const logo = portal.brand ? portal.brand.logo : ownLogo;
  return (
    <div className="brand">
      {logo && <img src={logo} alt="" height="24" />}
      <span className="clip">{productName}</span>
    </div>
  );
}

/**
 * The page's main area. Give it a `key` for each page, so that a new page starts with the scroll position and the focus
 * at its top.
 */
export function Main({ children }: { children: ReactNode }) {
  useRememberedQuery();
  return (
    <main tabIndex={-1} ref={arrive}>
      <Boundary>{children}</Boundary>
    </main>
  );
}

function arrive(main: HTMLElement | null) {
  if (!main) return;
  // Focus is not taken from an open dialog, which stays over whatever page is behind it.
  if (!document.activeElement?.closest('.dialog')) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}
