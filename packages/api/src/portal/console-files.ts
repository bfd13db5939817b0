// The build replaces this module with its own result (tsup.config.ts), so the package reads nothing from disk.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../../../apps/console/dist/console', import.meta.url));

/** Each file of the console's build, in base64. */
export const files: Record<string, string> = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(FOLDER, name)).isFile())
    .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(FOLDER, name), 'base64')]),
);
