import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const isAugmentation = (node: ts.Node) =>
  ts.isModuleDeclaration(node) &&
  (ts.isStringLiteral(node.name) || (node.flags & ts.NodeFlags.GlobalAugmentation) !== 0);

/**
 * The text of each `declare global` and `declare module` block that takes effect when a program imports the
 * declaration file `entry`. API Extractor leaves these blocks out of its reports.
 */
export function augmentationsOf(entry: string): string[] {
  const blocks: string[] = [];
  // The build moves shared declarations to other files. The loop also visits the files that it adds to this set.
  const files = new Set([entry]);
  for (const file of files) {
    const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
    for (const block of source.statements.filter(isAugmentation)) {
      blocks.push(printer.printNode(ts.EmitHint.Unspecified, block, source));
    }
    for (const { fileName } of ts.preProcessFile(source.text).importedFiles) {
      if (fileName.startsWith('.')) files.add(join(dirname(file), fileName.replace(/\.js$/, '.d.ts')));
    }
  }
  return blocks.sort();
}
