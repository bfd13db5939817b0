import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_REPORTS, makeApiReports } from './packages/api-reports.js';

const reports = makeApiReports();
rmSync(API_REPORTS, { recursive: true, force: true });
mkdirSync(API_REPORTS);
for (const [file, text] of reports) writeFileSync(join(API_REPORTS, file), text);
