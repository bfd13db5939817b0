import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ENTRIES = ['index', 'sqlite', 'postgres', 'redis'].map((name) => `./${name}.js`);

const read = (module) => readFileSync(new URL(`../dist/${module.replace(/js$/, 'd.ts')}`, import.meta.url), 'utf8');

/** The public entries of the build, with all that they import. */
function reached() {
  const modules = new Set(ENTRIES);
  for (const module of modules) {
    if (!module.startsWith('.')) continue;
    for (const { fileName } of ts.preProcessFile(read(module)).importedFiles) modules.add(fileName);
  }
  return [...modules];
}

const statementsOf = (module) => [...ts.createSourceFile('a.d.ts', read(module), ts.ScriptTarget.Latest).statements];

test('the built public types need neither zod nor a database library', () => {
  const packages = reached().filter((module) => !/^(\.|node:)/.test(module));
  expect(packages.sort()).toEqual(['@hookseal/protocol', '@opentelemetry/api']);
});

test('every type that the built public types name is exported', () => {
  const exported = ENTRIES.flatMap(statementsOf)
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
  const declared = reached()
    .filter((module) => module.startsWith('.'))
    .flatMap(statementsOf)
    .filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isClassDeclaration(node))
    .map(({ name }) => name.text);
  expect(declared).toContain('Sender');
  expect(declared.filter((name) => !exported.includes(name))).toEqual([]);
});
