import { buildTemplate } from '../console/fill.js';
import { ARRIVAL, measureMixed } from '../console/mixed.js';
import { measurePages, SLOWEST } from '../console/pages.js';
import { engines, onPostgres } from '../delivery/databases.js';
import { NO_STALL } from '../delivery/meter.js';
import type { Comparison } from '../suite.js';

const LINK_MS = 40;
const NEAR = 'a local database';
const noStall = { ...NO_STALL, of: /./ };

export const comparisons: Comparison[] = engines.flatMap(([name, engine]) => {
  let built: Promise<void> | undefined;
  const common = (measure: typeof measurePages) => ({
    once: true,
    prepare: () => (built ??= buildTemplate(engine)),
    contenders: {
      [NEAR]: () => measure(engine),
      ...(engine === onPostgres && { [`a database ${LINK_MS} ms away`]: () => measure(engine, LINK_MS) }),
    },
  });
  const near = new RegExp(NEAR);
  return [
    {
      title: `The console's pages on a million deliveries, on ${name}`,
      unit: SLOWEST,
      targets: [{ of: near, under: 200 }, noStall],
      ...common(measurePages),
    },
    {
      title: `Four people, a replay and a discard of 50,000 beside a quiet tenant, on ${name}`,
      unit: ARRIVAL,
      targets: [{ of: near, under: 200 }, noStall],
      ...common(measureMixed),
    },
  ];
});
