import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { contentType } from 'mime-types';

export interface Content {
  type: string;
  body: string | Uint8Array;
}

/** The built page, by URL path. It is read once, so no request's path ever reaches the file system. */
export function pageFiles(): Map<string, Content> {
  // The build copies the page beside the package's entry. That holds from `src` and from `dist` alike.
  const folder = join(dirname(createRequire(import.meta.url).resolve('@hookseal/cli')), 'inbox-page');
  const read = (path: string): Content => ({
    type: contentType(extname(path)) || 'application/octet-stream',
    body: readFileSync(join(folder, path)),
  });
  const assets = readdirSync(join(folder, 'assets')).map((name) => `/assets/${name}`);
  return new Map([['/', read('index.html')], ...assets.map((path) => [path, read(path)] as const)]);
}
