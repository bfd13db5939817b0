import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    // The server's CSP allows no font from a data: URL.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
