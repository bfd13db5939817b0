import { join } from 'node:path';
import { PUBLISHED, packAll, ROOT, tarballName } from './workspace.js';

const folder = join(ROOT, 'tarballs');
packAll(folder);
for (const manifest of PUBLISHED) console.log(join(folder, tarballName(manifest)));
