import { usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import type { Attempt, Delivery } from '../api/types';
import { formatDate, formatMs } from '../text/format';
import { indentJson } from '../text/indent-json';
import { Code } from '../ui/code';
import { Facts } from '../ui/page';
import { Loaded } from '../ui/states';
import { Pager } from '../ui/table';
import { Time } from '../ui/time';
import { Due } from './delivery-table';
import { inWords } from './reasons';

function AttemptEntry({ attempt, open }: { attempt: Attempt; open: boolean }) {
  const { status, error, responseExcerpt } = attempt;
  return (
    <li className={status !== null && status >= 200 && status < 300 ? 'good' : 'bad'}>
      <details open={open}>
        <summary>
          <b>{status === null && error ? inWords(error.code) : `HTTP ${status}`}</b>
          <span>
            Attempt {attempt.number} · {formatMs(attempt.durationMs)}
          </span>
          <Time at={attempt.startedAt} />
        </summary>
        <div className="stack">
          <Facts
            facts={{ Sent: formatDate(attempt.startedAt), Address: attempt.remoteAddress, TLS: attempt.tlsVersion }}
          />
          {error && <p>{error.message}</p>}
          {responseExcerpt ? (
            <Code label="Response" text={indentJson(responseExcerpt)} original={responseExcerpt} />
          ) : (
            status !== null && <p className="muted">The response had no body.</p>
          )}
        </div>
      </details>
    </li>
  );
}

export function Timeline({ delivery, path }: { delivery: Delivery; path: string }) {
  const paged = usePaged<Attempt>(`${path}/attempts`, { limit: 200 }, LIVE_MS);
  const { status, reason, nextAttemptAt, attemptCount } = delivery;
  return (
    <>
      <Loaded query={paged.query}>
        {({ items }) => (
          <ol className="timeline">
            {status === 'pending' && (
              <li className="info">
                <b>{attemptCount ? 'Next retry' : 'First attempt'}</b> · <Due delivery={delivery} />
                <small>
                  {[nextAttemptAt && formatDate(nextAttemptAt), reason && `Put off: ${inWords(reason)}`]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </li>
            )}
            {status !== 'pending' && reason && (
              <li className="plain">
                <b>{status === 'dead' ? 'Dead-lettered' : 'Cancelled'}</b>
                <small>{inWords(reason)}</small>
              </li>
            )}
            {items
              .toSorted((a, b) => b.number - a.number)
              .map((attempt, index) => (
                <AttemptEntry key={attempt.number} attempt={attempt} open={index === 0} />
              ))}
            <li className="plain">
              <b>Event accepted</b>
              <small>{formatDate(delivery.createdAt)}</small>
            </li>
          </ol>
        )}
      </Loaded>
      <Pager {...paged} />
    </>
  );
}
