import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { generatedPrisma } from '../../test-support/orms/prisma-client.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
const topics = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const readmes = ['packages', 'apps']
  .flatMap((folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
  .concat('.', 'examples', 'vectors', 'test-support/stored-data')
  .map((folder) => join(folder, 'README.md'))
  .filter((page) => existsSync(join(root, page)));
const pages = [...readmes, 'CONTRIBUTING.md', 'SECURITY.md', ...topics];

const FENCE = /^ *```(\w*)[^\n]*\n(.*?)^ *```$/gms;
const proseOf = (page) => read(page).replace(FENCE, '');

function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.for(pages)('the links of %s resolve', (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  expect(topics.filter((page) => !linked.includes(page))).toEqual([]);
});

const SCRIPT = /^([cm]?[jt]sx?|typescript|javascript)$/i;

test.for(pages)('each block of %s names a known language, and its JSON parses', (page) => {
  for (const [, language, code] of read(page).matchAll(FENCE)) {
    // A script under any other name, or none, would not be compiled.
    if (!SCRIPT.test(language)) expect(['sh', 'sql', 'json', 'liquid', 'mermaid', 'text']).toContain(language);
    if (language === 'json') expect(() => JSON.parse(code), code).not.toThrow();
  }
});

// Only the middleware package installs these platforms. Each row adds the names that its snippet assumes.
const PLATFORMS = [
  { mark: 'event.node.req', names: "import { type App, defineEventHandler } from 'h3v1'; declare const app: App;" },
  { mark: 'hooks(event.req)', names: "declare const app: import('h3').H3;" },
  { mark: '@azure/functions', names: '' },
];

/**
 * A page's scripts, by the path of the TypeScript module that each seems to be: under examples/, where the frameworks
 * resolve. One that begins with a comment such as `// app.ts` has that name, so the others on its page can import it.
 */
function snippetsOf(page) {
  return [...read(page).matchAll(FENCE)]
    .filter(([, language]) => SCRIPT.test(language))
    .map(({ 2: code, index, input }) => {
      const line = input.slice(0, index).split('\n').length + 1;
      const platform = PLATFORMS.find(({ mark }) => code.includes(mark));
      const name = /^\/\/ ([\w.-]+\.ts)\n/.exec(code)?.[1] ?? `${line}.ts`;
      const path = join(root, platform ? 'packages/middleware' : 'examples', page.replaceAll('/', '-'), name);
      return [path, { page, line, code: code + (platform?.names ?? '') }];
    });
}

describe('against the sources', () => {
  const found = pages.flatMap(snippetsOf);
  const snippets = new Map(found);
  const beside = ['ambient.ts', 'transaction-types.ts', 'sqlite-types.ts'].map((name) => join(root, 'docs/test', name));
  let program;
  let sources;

  beforeAll(async () => {
    const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
    const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
    options.paths['generated-prisma'] = [join(await generatedPrisma('postgresql'), 'index.d.ts')];
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => snippets.get(path)?.code ?? ts.sys.readFile(path);
    const folders = new Set([...snippets.keys()].map(dirname));
    host.fileExists = (path) => snippets.has(path) || ts.sys.fileExists(path);
    host.directoryExists = (path) => folders.has(path) || ts.sys.directoryExists(path);
    sources = fileNames.filter((path) => /^(packages|apps)\//.test(relative(root, path)));
    program = ts.createProgram([...beside, ...snippets.keys(), ...sources], options, host);
  }, 120_000);

  test('every TypeScript and JavaScript block type-checks', { timeout: 120_000 }, () => {
    const faults = [...beside, ...snippets.keys()].flatMap((path) => {
      const file = program.getSourceFile(path);
      const { page = relative(root, path), line = 1 } = snippets.get(path) ?? {};
      return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
        ({ start, messageText }) =>
          `${page}:${line + file.getLineAndCharacterOfPosition(start).line} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
      );
    });
    expect(snippets.size).toBeGreaterThan(0);
    expect(snippets.size, 'two blocks on one page have the same file name').toBe(found.length);
    expect(faults).toEqual([]);
  });

  /** The unions of codes and reasons, each error class's `code`, and the server's and the egress's refusals. */
  function codesIn(node) {
    const name = node.name?.text;
    if (
      (ts.isTypeAliasDeclaration(node) && /(ErrorCode|Reason)$/.test(name)) ||
      (ts.isPropertyDeclaration(node) && name === 'code')
    ) {
      const type = program.getTypeChecker().getTypeAtLocation(node.name);
      return (type.isUnion() ? type.types : [type]).filter((one) => one.isStringLiteral()).map(({ value }) => value);
    }
    const position = ts.isNewExpression(node) ? { Problem: 1, Refusal: 0 }[node.expression.text] : undefined;
    const argument = node.arguments?.[position];
    const codes = argument && ts.isStringLiteral(argument) ? [argument.text] : [];
    ts.forEachChild(node, (child) => void codes.push(...codesIn(child)));
    return codes;
  }

  test('every error code is on a page that the reference leads to', { timeout: 120_000 }, () => {
    const codes = [...new Set(sources.flatMap((path) => codesIn(program.getSourceFile(path))))];
    expect(codes).toEqual(
      expect.arrayContaining(['key_expired', 'no_type', 'overloaded', 'tls_failed', 'userinfo', 'too_deep', 'usage']),
    );
    const manual = [...new Set(linksOf('docs/reference.md').map(({ target }) => target))].map(proseOf).join('\n');
    expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
  });
});
