import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  packageManager?: string;
  bin?: Record<string, string>;
  exports?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

const foldersIn = (parent: string) =>
  readdirSync(join(ROOT, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(ROOT, parent, entry.name));

/** The manifest of each package that is published. */
export const PUBLISHED = [...foldersIn('packages'), ...foldersIn('apps'), join(ROOT, 'vectors')]
  .map(readManifest)
  .filter((manifest) => !manifest.private);

/** Where a package lies inside the root package, once that is installed from git. */
export const bundledPath = ({ name }: Manifest) => name.replace('@hookseal', 'dist');

export const tarballName = ({ name, version }: Manifest) => `${name.slice(1).replace('/', '-')}-${version}.tgz`;

/** Replaces `folder` with a tarball of each built package. Unlike npm, pnpm resolves `workspace:` ranges. */
export function packAll(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const filters = PUBLISHED.map(({ name }) => `--filter=${name}`);
  const pnpm = String(readManifest(ROOT).packageManager);
  execFileSync('npx', ['-y', pnpm, ...filters, 'pack', '--pack-destination', folder], { cwd: ROOT, encoding: 'utf8' });
}
