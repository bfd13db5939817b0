import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useIsDisconnected } from '../api/connection';
import { ApiError } from '../api/errors';
import { Icon, type IconName } from './icon';

type Tone = 'good' | 'bad' | 'warn' | 'info' | 'plain';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone, children, action }: { tone: Tone; children: ReactNode; action?: ReactNode }) {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Empty(props: { icon: IconName; title: string; children: ReactNode; action?: ReactNode }) {
  return (
    <div className="empty">
      <Icon name={props.icon} />
      <h3>{props.title}</h3>
      <p>{props.children}</p>
      {props.action}
    </div>
  );
}

const SLOW = 'The server did not answer in time.';

/** Shows a query's data, or its loading or error state. Data stays on screen when only a refresh failed. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  const isLost = useIsDisconnected();
  const isUnanswered = query.error instanceof ApiError && query.error.status === 0;
  // The banner reports a lost connection. A request that timed out while others were answered is reported here.
  const error = isUnanswered && (isLost || query.isFetching) ? null : query.error;
  if (query.data !== undefined) {
    return (
      <>
        {error && <Notice tone="warn">This may be out of date. {isUnanswered ? SLOW : error.message}</Notice>}
        {children(query.data)}
      </>
    );
  }
  if (!error)
    return (
      <div className="skeleton" role="status" aria-label="Loading">
        <i />
        <i />
        <i />
      </div>
    );
  return (
    <div role="alert">
      <Empty
        icon="alert"
        title="This could not be loaded"
        action={
          <button type="button" className="button" onClick={() => query.refetch()}>
            Try again
          </button>
        }
      >
        {isUnanswered ? SLOW : error.message}
      </Empty>
    </div>
  );
}
