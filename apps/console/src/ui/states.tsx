import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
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

/** The connection banner speaks for these. */
const isDisconnection = (error: Error) => error instanceof ApiError && error.status === 0;

/** Shows a query's data, or its loading or error state. Data stays on screen when only a refresh failed. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  if (query.data !== undefined) {
    return (
      <>
        {query.error && !isDisconnection(query.error) && (
          <Notice tone="warn">This may be out of date. {query.error.message}</Notice>
        )}
        {children(query.data)}
      </>
    );
  }
  if (!query.error || isDisconnection(query.error))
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
        {query.error.message}
      </Empty>
    </div>
  );
}
