import { defineConfig } from 'tsup';
import { files } from './src/portal/console-files.js';

export default defineConfig({
  entry: ['index', 'express', 'node', 'web', 'internal'].map((name) => `src/${name}.ts`),
  format: 'esm',
  dts: true,
  clean: true,
  esbuildPlugins: [
    {
      // A host's bundler follows imports, but would leave a folder of files behind.
      name: 'console-files',
      setup(build) {
        const contents = `export const files = ${JSON.stringify(files)};`;
        build.onLoad({ filter: /portal[/\\]console-files\.ts$/ }, () => ({ contents }));
      },
    },
  ],
});
