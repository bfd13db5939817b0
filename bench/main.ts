import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Comparison, loadSuite } from './suite.js';

const ROUNDS = 5;
const CONTENDER_TIMEOUT_MS = 120_000;
const CONTENDER_FILE = fileURLToPath(new URL('./contender.ts', import.meta.url));

async function measure(suite: string, title: string, name: string): Promise<number> {
  const args = [...process.execArgv, CONTENDER_FILE, suite, title, name];
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: CONTENDER_TIMEOUT_MS });
  const rate = Number(stdout);
  if (!(rate > 0)) throw new Error(`${name} printed something other than a rate: ${stdout}`);
  return rate;
}

const median = (rates: number[] = []) => rates.toSorted((a, b) => a - b)[rates.length >> 1] ?? Number.NaN;
const format = (rate: number) => Math.round(rate).toLocaleString('en-US');

async function compare(suite: string, { title, unit, baseline, contenders }: Comparison): Promise<void> {
  console.log(`\n${title}`);
  const results = new Map(Object.keys(contenders).map((name) => [name, [] as number[]]));
  for (let round = 0; round < ROUNDS; round++) {
    // Taking turns, in alternating order, spreads a busy moment of the machine over every contender.
    const order = round % 2 ? [...results].reverse() : [...results];
    for (const [name, rates] of order) rates.push(await measure(suite, title, name));
  }
  for (const [name, rates] of results) {
    const ratio = (median(rates) / median(results.get(baseline))).toFixed(2);
    const range = `${format(Math.min(...rates))} to ${format(Math.max(...rates))}`;
    console.log(`  ${name.padEnd(32)}${format(median(rates)).padStart(9)} ${unit} ${ratio.padStart(6)}×  (${range})`);
  }
}

const available = readdirSync(new URL('./suites', import.meta.url)).map((file) => basename(file, '.ts'));
// An argument is a suite, or a suite and a part of a title: `middleware:express`.
const given = process.argv.length > 2 ? process.argv.slice(2) : available;
const chosen = given.map((argument) => argument.toLowerCase().split(':') as [suite: string, part?: string]);
const [unknown] = chosen.find(([suite]) => !available.includes(suite)) ?? [];
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${process.arch}, ${availableParallelism()} cores. Median of ${ROUNDS} (range).`);
for (const [suite, part = ''] of chosen) {
  for (const comparison of await loadSuite(suite)) {
    if (comparison.title.toLowerCase().includes(part)) await compare(suite, comparison);
  }
}
