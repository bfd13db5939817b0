import { COUNT_CAP } from '@hookseal/sender/browser/internal';
import type { Activity, Stats } from '../api/types';
import { useView } from '../shell/view';
import { formatCapped, formatCount, formatMs, plural } from '../text/format';
import { Figure } from '../ui/page';

export function Summary({ stats, steps }: { stats: Stats; steps: Activity[] }) {
  const { tenant, base } = useView();
  const sum = (value: (step: Activity) => number) => steps.reduce((total, step) => total + value(step), 0);
  const attempts = sum((step) => step.succeeded + step.failed);
  const failed = sum((step) => step.failed);
  const totalMs = sum((step) => (step.meanMs ?? 0) * (step.succeeded + step.failed));
  const capped = (count: number) => formatCapped(count, COUNT_CAP);
  const link = (path: string) => (tenant === null ? undefined : base + path);
  // The rate is rounded down, so that 100% means no failure at all.
  const rate = Math.floor((1000 * (attempts - failed)) / attempts) / 10;
  return (
    <div className="figures">
      <Figure
        label="Success rate"
        value={attempts ? `${rate}%` : '–'}
        note={`${formatCount(failed)} of ${plural(attempts, 'attempt')} failed`}
      />
      <Figure
        label="Mean latency"
        value={attempts ? formatMs(totalMs / attempts) : '–'}
        note={attempts ? `Slowest ${formatMs(Math.max(...steps.map((step) => step.maxMs ?? 0)))}` : 'No attempts yet'}
      />
      <Figure
        label="Backlog"
        value={capped(stats.pending)}
        note={`${formatCount(stats.inFlight)} in flight`}
        to={link('/deliveries?status=pending')}
      />
      <Figure
        label="Dead letters"
        value={capped(stats.dead)}
        note={stats.dead ? 'Waiting for a replay' : 'Nothing to replay'}
        to={link('/dead-letters')}
      />
    </div>
  );
}
