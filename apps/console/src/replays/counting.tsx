import { useEffect, useState } from 'react';
import { request, withQuery } from '../api/request';
import { formatCount, plural } from '../text/format';
import { Notice } from '../ui/states';
import { RangeInWords } from './range-in-words';
import type { BulkPreview, PassedOver, Range } from './types';

/** Counting stops when it reaches either number, so that the replay or discard ends within a request's time limit. */
const MOST = { taken: 50_000, passedOver: 200_000 };

const PASSED_OVER: Record<PassedOver, string> = {
  test: 'sent as a test',
  erased: 'whose content was erased',
  discarded: 'discarded',
  endpointDisabled: 'of a disabled endpoint',
  endpointDeleted: 'of a deleted endpoint',
  unselected: 'that the endpoint does not subscribe to',
};

const passedOverIn = ({ passedOver }: BulkPreview) => Object.values(passedOver).reduce((sum, count) => sum + count);
const isEnough = (preview: BulkPreview) =>
  preview.isComplete || preview.count >= MOST.taken || passedOverIn(preview) >= MOST.passedOver;

interface Count {
  preview?: BulkPreview;
  error?: Error;
  isDone: boolean;
}

/**
 * Counts what a bulk action would take, over as many requests as it needs. It does not use a cached query, because a
 * refresh would change the number while the user reads it.
 */
export function useCount(path: string, params: Range & Record<string, string | null | undefined>): Count {
  const asked = withQuery(path, params);
  const [state, setState] = useState<Count & { asked: string }>();
  useEffect(() => {
    let isCurrent = true;
    async function count(seen?: string): Promise<void> {
      const more = seen ? `${asked.includes('?') ? '&' : '?'}seen=${seen}` : '';
      const preview = await request<BulkPreview>('GET', asked + more);
      if (!isCurrent) return;
      setState({ asked, preview, isDone: isEnough(preview) });
      if (!isEnough(preview)) return count(preview.seen);
    }
    count().catch((error) => isCurrent && setState({ asked, error, isDone: false }));
    return () => {
      isCurrent = false;
    };
  }, [asked]);
  return state?.asked === asked ? state : { isDone: false };
}

/**
 * The `seen` token, which limits a bulk action to what was counted on screen. It throws if the count failed, is
 * unfinished or is zero.
 */
export function seenIn({ preview, error, isDone }: Count): string {
  if (error) throw new Error('Nothing was done, since nothing could be counted.');
  if (!preview || !isDone) throw new Error('Wait for the count, then try again.');
  if (preview.count === 0) throw new Error('There is nothing to do. Cancel, and change the filters.');
  return preview.seen;
}

interface CountedProps {
  count: Count;
  range: Range;
  noun: [one: string, many?: string];
  /** The words that end the sentence "3 dead letters will be…". */
  fate: string;
  /** Whether the deliveries still match afterwards, so that the same filters would take them again. */
  stayMatching?: boolean;
}

export function Counted({ count: { preview, error, isDone }, range, noun, fate, stayMatching }: CountedProps) {
  if (error) return <Notice tone="bad">They could not be counted. {error.message}</Notice>;
  const rest = stayMatching ? 'To take them all, use shorter spans of time.' : 'Take the rest afterwards.';
  const passedOver = Object.entries(preview?.passedOver ?? {}).filter(([, count]) => count > 0);
  return (
    <div className="stack" role="status" aria-busy={!isDone}>
      {preview && isDone ? (
        <p>
          <b>{plural(preview.count, ...noun)}</b> will be {fate}.{' '}
          {!preview.isComplete && `These are the oldest, and more may match. ${rest}`}
        </p>
      ) : (
        <p>Counting… {preview && formatCount(preview.count)}</p>
      )}
      <p className="muted range">
        <RangeInWords range={range} />.
      </p>
      {isDone && passedOver.length > 0 && (
        <p className="muted">
          Passed over:{' '}
          {passedOver.map(([why, count]) => `${formatCount(count)} ${PASSED_OVER[why as PassedOver]}`).join(', ')}.
        </p>
      )}
    </div>
  );
}
