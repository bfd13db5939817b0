import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import ts from 'typescript';
import { run } from '../run.js';
import { ROOT, readManifest } from '../workspace.js';

/** A user's environment: `npm run` and pnpm's shims add paths through which the checkout's modules would be found. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_PATH$|NODE_TEST_|TSX_|npm_package_)/.test(name),
  );
  const path = process.env.PATH?.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(inherited), PATH: path?.join(delimiter), TURBO_TELEMETRY_DISABLED: '1' };
}

/** Offers the checkout's SQLite addon as a prebuilt binary, which saves each install of that version a compilation. */
async function offerSqliteAddon(folder: string): Promise<NodeJS.ProcessEnv> {
  const sqlite = join(ROOT, 'node_modules/better-sqlite3');
  const target = `node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  const archive = join(folder, `better-sqlite3-v${readManifest(sqlite).version}-${target}.tar.gz`);
  await run('tar', ['-czf', archive, '-C', sqlite, 'build/Release/better_sqlite3.node']);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

/** Compiles better-sqlite3 against the headers in `nodeFolder`. Otherwise its installer asks GitHub, and then nodejs.org. */
export function compilingSqlite(nodeFolder = join(process.execPath, '../..')): NodeJS.ProcessEnv {
  const hasHeaders = existsSync(join(nodeFolder, 'include/node/node.h'));
  return { npm_config_build_from_source: 'better-sqlite3', ...(hasHeaders && { npm_config_nodedir: nodeFolder }) };
}

export const toJavaScript = (source: string) =>
  ts.transpile(source, { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ES2022 });

/** Makes an empty project in `folder`, and resolves to a function that runs a program there. */
export async function createProject(folder: string, extra: NodeJS.ProcessEnv = {}) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const env = { ...userEnvironment(), ...(await offerSqliteAddon(folder)), ...extra };
  return (program: string, args: string[], signal?: AbortSignal) => run(program, args, { cwd: folder, env, signal });
}
