import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { entriesOf, PUBLISHED, ROOT, shortName } from '../workspace.js';
import { augmentationsOf } from './augmentations.js';

export const API_REPORTS = join(ROOT, 'api-reports');

/** Every public entry point. Those named `internal` are only for Hookseal's other packages. */
const ENTRIES = PUBLISHED.flatMap((manifest) =>
  entriesOf(manifest)
    .filter(({ specifier }) => !specifier.endsWith('/internal'))
    .map(({ specifier, file }) => ({
      manifest,
      specifier,
      types: join(manifest.folder, file.replace(/\.js$/, '.d.ts')),
    })),
);

function configFor({ manifest, types }: (typeof ENTRIES)[number], folder: string) {
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.base.json'), 'utf8'));
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(manifest.folder, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: types,
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: 'entry',
        reportFolder: folder,
        reportTempFolder: join(folder, 'temporary'),
        // A type that a signature uses is part of the API, whether or not it is exported.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

/** The text of each package's report, by its file name, from the built declarations. */
export function makeApiReports(): Map<string, string> {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-api-'));
  const reports = new Map<string, string>();
  // One compilation serves every entry point, since most of its time goes to reading the libraries' types.
  const additionalEntryPoints = ENTRIES.map(({ types }) => types);
  let compilerState: CompilerState | undefined;
  try {
    for (const entry of ENTRIES) {
      const config = configFor(entry, folder);
      compilerState ??= CompilerState.create(config, { additionalEntryPoints });
      const { succeeded } = Extractor.invoke(config, {
        compilerState,
        localBuild: true,
        messageCallback(message) {
          message.handled = message.logLevel !== ExtractorLogLevel.Error;
        },
      });
      if (!succeeded) throw new Error(`API Extractor could not read ${entry.specifier}. Its errors are above.`);
      const text = readFileSync(join(folder, 'entry.api.md'), 'utf8');
      const file = `${shortName(entry.manifest)}.md`;
      const before =
        reports.get(file) ?? `# API report: ${entry.manifest.name}\n\nWritten by \`npm run api:update\`.\n`;
      const added = augmentationsOf(entry.types).join('\n\n');
      const additions = added && `\nImporting it also adds to other types:\n\n\`\`\`ts\n${added}\n\`\`\`\n`;
      reports.set(file, `${before}\n## ${entry.specifier}\n\n${text.slice(text.indexOf('```ts'))}${additions}`);
    }
    return reports;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
