import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'tsup';
import { ROOT } from '../workspace.js';

type Metafile = { outputs: Record<string, { inputs: Record<string, unknown> }> };

const kilobytes = ({ length }: Uint8Array) => Math.ceil(length / 100) / 10;

/** Bundles the minimal receiver from the built packages, into one file and with Wrangler's export conditions. */
export async function bundleReceiver() {
  const outDir = mkdtempSync(join(tmpdir(), 'hookseal-bundle-'));
  try {
    await build({
      entry: { worker: join(ROOT, 'scripts/packages/minimal-receiver.ts') },
      tsconfig: join(ROOT, 'tsconfig.base.json'),
      outDir,
      format: 'esm',
      platform: 'neutral',
      esbuildOptions: (options) => Object.assign(options, { conditions: ['workerd', 'worker', 'browser'] }),
      noExternal: [/./],
      splitting: false,
      minify: true,
      metafile: true,
      config: false,
      silent: true,
    });
    const bundle = readFileSync(join(outDir, 'worker.js'));
    const { outputs }: Metafile = JSON.parse(readFileSync(join(outDir, 'metafile-esm.json'), 'utf8'));
    const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
    const libraries = inputs.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
    return {
      minifiedKb: kilobytes(bundle),
      gzippedKb: kilobytes(gzipSync(bundle)),
      libraries: [...new Set(libraries)],
    };
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
