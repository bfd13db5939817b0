import { type Comparison, type Figures, percentile } from './suite.js';

const format = (value: number) =>
  value.toLocaleString('en-US', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

/** Prints each contender's medians, with its ratio and its targets. Returns whether each target was met. */
export function report({ unit, baseline = [], targets = [] }: Comparison, results: Map<string, Figures[]>): boolean[] {
  const valuesOf = (name: string, figure: string) => (results.get(name) ?? []).map((round) => round[figure] as number);
  const median = (name: string, figure = unit) => percentile(valuesOf(name, figure), 0.5);
  const [best] = [baseline]
    .flat()
    .filter((name) => results.has(name))
    .sort((a, b) => median(b) - median(a));
  const verdicts: boolean[] = [];
  const verdict = (target: string, met: boolean) => {
    verdicts.push(met);
    return `  target ${target}: ${met ? 'met' : 'MISSED'}`;
  };

  if (best) console.log(`  Ratios are against: ${best}`);
  for (const [name, [first]] of results) {
    for (const figure of new Set([unit, ...Object.keys(first ?? {})])) {
      const [value, values, isMain] = [median(name, figure), valuesOf(name, figure), figure === unit];
      const ratio = isMain && best ? value / median(best) : undefined;
      let line = `  ${(isMain ? name : '').padEnd(38)}${format(value).padStart(9)} ${figure}`;
      if (ratio !== undefined) line += `  ${ratio.toFixed(2)}×`;
      line += `  (${format(Math.min(...values))} to ${format(Math.max(...values))})`;
      for (const target of targets.filter(({ of }) => of.test(name))) {
        if ('ratio' in target) {
          if (ratio !== undefined) line += verdict(`${target.ratio}×`, ratio >= target.ratio);
        } else if (target.figure === figure) line += verdict(`under ${target.under}`, value < target.under);
      }
      console.log(line);
    }
  }
  return verdicts;
}
