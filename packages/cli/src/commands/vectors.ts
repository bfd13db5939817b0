import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { FLAG, parseOptions } from '../input/options.js';
import { type Command, UsageError } from '../terminal/command.js';
import { printable, toJson } from '../terminal/printable.js';

const EXPORTED = ['README.md', 'v1', 'runners'];

export const run: Command = async (args, terminal) => {
  const { values, positionals } = parseOptions(args, { force: FLAG, json: FLAG }, 1);
  const folder = positionals[0] || 'hookseal-vectors';
  const source = dirname(createRequire(import.meta.url).resolve('@hookseal/vectors/package.json'));
  const files = EXPORTED.flatMap((path) => filesAt(source, path));
  const read = (root: string, path: string) => readFileSync(join(root, path));
  const existing = files.filter((path) => existsSync(join(folder, path)));
  const unchanged = existing.filter((path) => read(folder, path).equals(read(source, path)));
  const differing = existing.filter((path) => !unchanged.includes(path));
  if (differing.length > 0 && !values.force) {
    throw new UsageError(
      `Nothing was written, because these files in ${folder} differ: ${differing.join(', ')}. ` +
        'Pass --force to replace them, or name another folder.',
    );
  }
  const written = files.filter((path) => !unchanged.includes(path));
  for (const path of written) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), read(source, path));
  }
  const summary = `${folder}: ${written.length} written, ${unchanged.length} already up to date.`;
  terminal.out(values.json ? toJson({ ok: true, folder, written, unchanged }) : printable(summary));
  return 0;
};

function filesAt(root: string, path: string): string[] {
  if (statSync(join(root, path)).isFile()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => name !== '__pycache__');
  return names.sort().flatMap((name) => filesAt(root, `${path}/${name}`));
}
