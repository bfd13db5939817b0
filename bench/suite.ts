/** Warms up, measures once, and gives a rate per second. Each call has a fresh process. */
export type Contender = () => Promise<number>;

/** Contenders doing the same work. A file in `suites/` exports `comparisons`, a list of these. */
export interface Comparison {
  title: string;
  unit: string;
  /** The contender that the ratios are against. */
  baseline: string;
  contenders: Record<string, Contender>;
}

/** Imports the comparisons of `suites/<name>.ts`. */
export async function loadSuite(name: string): Promise<Comparison[]> {
  return (await import(`./suites/${name}.js`)).comparisons;
}
