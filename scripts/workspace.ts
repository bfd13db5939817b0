import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  packageManager?: string;
  bin?: Record<string, string>;
  exports?: Record<string, string>;
  scripts?: Record<string, string>;
  engines?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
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

/** The manifest and the folder of each package that is published. */
export const PUBLISHED = [...foldersIn('packages'), ...foldersIn('apps'), join(ROOT, 'vectors')]
  .map((folder) => ({ ...readManifest(folder), folder }))
  .filter((manifest) => !manifest.private);

/** A package's entry points: the name that a program imports, and the built file. */
export const entriesOf = ({ name, exports = {} }: Manifest) =>
  Object.entries(exports)
    .filter(([path]) => !path.includes('*'))
    .map(([path, file]) => ({ specifier: posix.join(name, path), file }));

/** `sender`, for `@hookseal/sender`. */
export const shortName = ({ name }: Manifest) => name.replace('@hookseal/', '');

/** Where a package lies inside the root package, once that is installed from git. */
export const bundledPath = (manifest: Manifest) => `dist/${shortName(manifest)}`;

export const tarballName = ({ name, version }: Manifest) => `${name.slice(1).replace('/', '-')}-${version}.tgz`;

/** Replaces `folder` with a tarball of each built package. Unlike npm, pnpm resolves `workspace:` ranges. */
export function packAll(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const filters = PUBLISHED.map(({ name }) => `--filter=${name}`);
  const pnpm = String(readManifest(ROOT).packageManager);
  execFileSync('npx', ['-y', pnpm, ...filters, 'pack', '--pack-destination', folder], { cwd: ROOT, encoding: 'utf8' });
}
