import { defineConfig } from 'vite';

// Two pages from one set of components: @hookseal/api ships the console, and the CLI the inbox.
export default defineConfig(({ mode }) => ({
  root: mode === 'inbox' ? 'src/inbox' : '.',
  base: './',
  // The console's page is served with and without a last slash. Only a link that is all query holds from both.
  experimental: mode === 'inbox' ? {} : { renderBuiltUrl: (file) => `?file=${file}` },
  build: {
    outDir: mode === 'inbox' ? '../../dist/inbox' : 'dist/console',
    emptyOutDir: true,
    // The CSP allows no font from a data: URL.
    assetsInlineLimit: 0,
    // One script: chunks would import each other by relative paths, which a page served through `?file=` does not have.
    chunkSizeWarningLimit: 650,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
}));
