import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/overlays.css';
import './styles/data.css';
import './styles/charts.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries';
import { watchSignInLinks } from './api/token';
import { App } from './shell/app';
import { Secrets } from './ui/secrets';

watchSignInLinks();
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <App />
    <Secrets />
  </QueryClientProvider>,
);
