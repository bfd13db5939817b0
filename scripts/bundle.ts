// npm installs only the root package of a git repository, so the root carries every package under dist/.
// npm first makes an install of its own, which pnpm replaces: the root's `allowScripts` spares that one a compilation.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledPath, PUBLISHED, packAll, ROOT, readManifest, tarballName } from './workspace.js';

const tarballs = join(ROOT, 'tarballs');
packAll(tarballs);
rmSync(join(ROOT, 'dist'), { recursive: true, force: true });

for (const manifest of PUBLISHED) {
  const folder = join(ROOT, bundledPath(manifest));
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', join(tarballs, tarballName(manifest)), '--strip-components=1', '-C', folder]);
  // npm treats a linked folder as a project: it would install its development tools and run its scripts.
  const { devDependencies: _tools, scripts: _scripts, ...installed } = readManifest(folder);
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(installed, null, 2)}\n`);
}
