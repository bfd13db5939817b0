import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/layout.css';
import '../styles/controls.css';
import '../styles/overlays.css';
import '../styles/data.css';
import '../styles/charts.css';
import '../styles/touch.css';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router';
import { queryClient } from '../api/queries';
import { watchSignInLinks } from '../api/token';
import { Boundary } from '../ui/boundary';
import { dropSecondClicks } from '../ui/double-clicks';
import { keepFocus } from '../ui/focus';
import { ConnectionBanner } from '../ui/toasts';

export function mount(app: ReactNode) {
  watchSignInLinks();
  keepFocus();
  dropSecondClicks();
  createRoot(document.getElementById('root') as HTMLElement).render(
    <QueryClientProvider client={queryClient}>
      <ConnectionBanner />
      <HashRouter useTransitions={false}>
        <Boundary>{app}</Boundary>
      </HashRouter>
    </QueryClientProvider>,
  );
}
