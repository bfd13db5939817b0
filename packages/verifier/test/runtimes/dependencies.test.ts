import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

test.each([
  ['protocol', ['@standard-schema/spec']],
  ['verifier', ['@hookseal/protocol', 'asn1js', 'jose', 'pkijs']],
  ['middleware', ['@hookseal/verifier']],
])('%s installs and imports only %j', (name, own) => {
  const root = new URL(`../../../${name}/`, import.meta.url);
  const read = (path) => readFileSync(new URL(path, root), 'utf8');
  const manifest = JSON.parse(read('package.json'));
  const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta } = manifest;
  expect(Object.keys({ ...dependencies, ...optionalDependencies })).toEqual(own);
  expect(Object.keys(peerDependencies).filter((peer) => !peerDependenciesMeta?.[peer]?.optional)).toEqual([]);

  // The entry for metrics alone imports an optional peer.
  const built = readdirSync(new URL('dist', root)).filter((file) => file.endsWith('.js') && file !== 'metrics.js');
  const imported = built.flatMap((file) => ts.preProcessFile(read(`dist/${file}`)).importedFiles);
  const packages = imported.map(({ fileName }) => fileName).filter((path) => !path.startsWith('./'));
  expect(built).not.toEqual([]);
  // The Fastify adapter hands the body on as a Node stream, and hears from Fastify's channel when a route ends.
  const builtIn = name === 'middleware' ? ['stream', 'diagnostics_channel'] : [];
  // The Standard Schema package holds only types.
  const withCode = own.filter((path) => path !== '@standard-schema/spec');
  expect([...new Set(packages)].filter((path) => !builtIn.includes(path)).sort()).toEqual(withCode);
});
