import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { API_REPORTS, makeApiReports } from './packages/api-reports.js';
import { bundleReceiver } from './packages/receiver-bundle.js';
import { run } from './run.js';
import { bundledPath, PUBLISHED, packAll, ROOT, readManifest, tarballName } from './workspace.js';

describe('the root package, which a git install gets', () => {
  const root = readManifest(ROOT);

  test('depends on every package, and on exactly what they depend on', () => {
    const expected = new Map(PUBLISHED.map((manifest) => [manifest.name, `file:${bundledPath(manifest)}`]));
    for (const { dependencies = {} } of PUBLISHED) {
      for (const [name, range] of Object.entries(dependencies)) {
        if (range.startsWith('workspace:')) continue;
        assert.equal(range, expected.get(name) ?? range, `Give ${name} the same range in every package.`);
        expected.set(name, range);
      }
    }
    assert.deepEqual(root.dependencies, Object.fromEntries(expected));
  });

  test('names the same versions of Node as every package', () => {
    for (const { name, engines = root.engines } of PUBLISHED) assert.deepEqual(engines, root.engines, name);
  });

  test('has every command', () => {
    const commands = PUBLISHED.flatMap((manifest) =>
      Object.entries(manifest.bin ?? {}).map(([name, file]) => [name, join(bundledPath(manifest), file)]),
    );
    assert.deepEqual(root.bin, Object.fromEntries(commands));
  });
});

test('the lockfile names no registry host', () => {
  assert.doesNotMatch(readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8'), /^\s*resolution:.*:\/\/.*$/m);
});

test('the API reports match the built packages', () => {
  const reports = makeApiReports();
  const kept = new Map(readdirSync(API_REPORTS).map((file) => [file, readFileSync(join(API_REPORTS, file), 'utf8')]));
  const stale = [...new Set([...reports.keys(), ...kept.keys()])].filter(
    (file) => reports.get(file) !== kept.get(file)?.replaceAll('\r\n', '\n'),
  );
  assert.ok(
    stale.length === 0,
    `The public API differs from ${stale.join(', ')} in api-reports/. Run \`npm run api:update\`, read the diff, and commit it if you meant it.`,
  );
});

test('a minimal receiver for workerd bundles no library, and keeps to the size in docs/install.md', async (t) => {
  const { libraries, ...sizes } = await bundleReceiver();
  t.diagnostic(`${sizes.minifiedKb} kB minified, ${sizes.gzippedKb} kB gzipped`);
  assert.deepEqual(libraries, []);
  const page = readFileSync(join(ROOT, 'docs/install.md'), 'utf8');
  const [, minifiedKb, gzippedKb] = /under (\d+) kB\s+minified,\s+and\s+under\s+(\d+) kB\s+gzipped/.exec(page) ?? [];
  assert.ok(
    sizes.minifiedKb < Number(minifiedKb) && sizes.gzippedKb < Number(gzippedKb),
    `The receiver has outgrown ${minifiedKb} kB minified or ${gzippedKb} kB gzipped. Shrink it, or raise the limits in docs/install.md.`,
  );
});

describe('the tarballs', { concurrency: 2 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-tarballs-'));
  before(() => packAll(folder));
  after(() => rmSync(folder, { recursive: true, force: true }));

  test('@hookseal/cli has the page of `hookseal inbox ui`', async () => {
    const [cli] = PUBLISHED.filter(({ name }) => name === '@hookseal/cli').map(tarballName);
    await run('tar', ['-tzf', join(folder, String(cli)), 'package/dist/inbox-page/index.html']);
  });

  for (const manifest of PUBLISHED) {
    test(`${manifest.name} has a README and the licence, and passes publint and are-the-types-wrong`, async () => {
      const tarball = join(folder, tarballName(manifest));
      await run('tar', ['-tzf', tarball, 'package/README.md', 'package/LICENSE']);
      await run('publint', ['run', tarball, '--strict']);
      await run('attw', [tarball, '--profile', 'esm-only', '--no-definitely-typed']);
    });
  }
});
