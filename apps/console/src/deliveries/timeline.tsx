import { usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import type { Attempt, Delivery } from '../api/types';
import { Loaded } from '../ui/states';
import { Pager } from '../ui/table';
import { Time } from '../ui/time';
import { AttemptEntry } from './attempt';
import { inWords, nextStep } from './reasons';
import { WaitingEntry } from './waiting';

export function Timeline({ delivery, path, isErased }: { delivery: Delivery; path: string; isErased: boolean }) {
  const paged = usePaged<Attempt>(`${path}/attempts`, { limit: 200 }, LIVE_MS);
  const { status, reason, finishedAt } = delivery;
  const { waiting } = delivery;
  return (
    <>
      <Loaded query={paged.query}>
        {({ items }) => (
          <ol className="timeline delivery-timeline">
            {waiting && <WaitingEntry delivery={delivery} waiting={waiting} />}
            {finishedAt && reason && (
              <li className="plain">
                <b>{status === 'dead' ? 'Dead-lettered' : 'Cancelled'}</b> · <Time at={finishedAt} exact />
                <p className="muted">
                  {inWords(reason)}. {nextStep(reason)}
                </p>
              </li>
            )}
            {items
              .toSorted((a, b) => b.number - a.number)
              .map((attempt, index) => (
                <AttemptEntry key={attempt.number} attempt={attempt} open={index === 0} isErased={isErased} />
              ))}
            <li className="plain">
              <b>Event accepted</b> · <Time at={delivery.createdAt} exact />
            </li>
          </ol>
        )}
      </Loaded>
      <Pager {...paged} />
    </>
  );
}
