import { RELAXED_MS, useResource } from '../api/queries';
import { withQuery } from '../api/request';
import type { Activity, Stats } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { formatCount, formatMs } from '../text/format';
import { Segments } from '../ui/choices';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { Chart, type Series } from './chart';
import { Summary } from './summary';

const HOUR = { name: '1h', label: '1 hour', spanSeconds: 3600, stepSeconds: 60 };
const RANGES = [
  HOUR,
  { name: '24h', label: '24 hours', spanSeconds: 86_400, stepSeconds: 1800 },
  { name: '7d', label: '7 days', spanSeconds: 604_800, stepSeconds: 10_800 },
];
const ATTEMPTS: Series[] = [
  { name: 'Succeeded', tone: 'good', value: (step) => step.succeeded },
  { name: 'Failed', tone: 'bad', value: (step) => step.failed },
];
const LATENCY: Series[] = [
  { name: 'Slowest', tone: 'plain', value: (step) => step.maxMs },
  { name: 'Mean', tone: 'info', value: (step) => step.meanMs },
];
const BACKLOG: Series[] = [{ name: 'Pending', tone: 'info', value: (step) => step.backlog }];

function useRange() {
  const { params } = useRoute();
  return RANGES.find((range) => range.name === params.range) ?? HOUR;
}

export function Period() {
  const { setParams } = useRoute();
  return (
    <Segments
      label="Period"
      options={RANGES.map((range) => [range.name, range.label])}
      value={useRange().name}
      onChange={(range) => setParams({ range })}
    />
  );
}

export function Charts() {
  const { base } = useView();
  const { spanSeconds, stepSeconds } = useRange();
  const stats = useResource<Stats>(`${base}/stats`, RELAXED_MS);
  const activity = useResource<{ items: Activity[] }>(
    withQuery(`${base}/activity`, { spanSeconds, stepSeconds }),
    RELAXED_MS,
  );
  return (
    <Loaded query={activity}>
      {({ items }) => (
        <>
          <Loaded query={stats}>{(data) => <Summary stats={data} steps={items} />}</Loaded>
          <Card>
            <Chart label="Attempts" kind="bars" steps={items} series={ATTEMPTS} height={190} format={formatCount} />
          </Card>
          <div className="halves">
            <Card>
              <Chart label="Latency" kind="lines" steps={items} series={LATENCY} height={130} format={formatMs} />
            </Card>
            <Card>
              <Chart label="Backlog" kind="bars" steps={items} series={BACKLOG} height={130} format={formatCount} />
            </Card>
          </div>
        </>
      )}
    </Loaded>
  );
}
