import { useState } from 'react';
import type { ApiError } from '../api/errors';
import { request } from '../api/request';
import { navigate } from '../shell/route';
import { FormDialog } from '../ui/form';
import { Notice } from '../ui/states';
import { useIsAhead } from '../ui/time';
import { toast } from '../ui/toasts';
import { type Event, eventPath, nameOf } from './event';

const MENDS = [
  {
    call: '/retry',
    label: 'Retry now',
    look: 'primary',
    suits: (event: Event, isDueLater: boolean) => event.state === 'waiting' && isDueLater,
    title: 'Retry this event now?',
    effect: 'It becomes due at once, and the next free worker runs it. That uses one of its attempts.',
    done: 'The event is due now.',
  },
  {
    call: '/rerun',
    label: 'Rerun',
    look: 'primary',
    suits: (event: Event) => event.state === 'dead',
    title: 'Rerun this event?',
    effect: 'It gets a fresh set of attempts, after any events with its ordering key. Its errors are cleared.',
    done: 'The event will run again.',
  },
  {
    call: '/discard',
    label: 'Discard',
    look: 'danger',
    suits: (event: Event) => event.state !== 'running' && event.state !== 'completed',
    title: 'Discard this event?',
    effect:
      'It is deleted, with its payload and errors, and this cannot be undone. If its sender sends it again, it runs as new.',
    done: 'The event was discarded.',
  },
] as const;
type Mend = (typeof MENDS)[number];

/**
 * Gives the buttons that suit an event, and their `feedback`: the confirming dialog and any error. A refresh can remove a
 * button or the whole event, so the feedback is rendered separately from the buttons.
 */
export function useMending(shown: Event | undefined, listPath: string) {
  const isDueLater = useIsAhead(shown?.dueAt);
  const [asking, setAsking] = useState<{ mend: Mend; event: Event }>();
  const [failure, setFailure] = useState<string>();

  async function run(mend: Mend, event: Event) {
    setFailure(undefined);
    const page = location.hash;
    try {
      await request('POST', eventPath(event, mend.call));
      toast(mend.done);
      if (mend.call === '/discard' && location.hash === page) navigate(listPath);
    } catch (error) {
      const { isUnsure, message } = error as ApiError;
      setFailure(
        `${mend.label} ${isUnsure ? 'was not confirmed, and may not have happened' : 'changed nothing'}. ${message}`,
      );
    }
  }

  return {
    buttons:
      shown &&
      MENDS.filter(({ suits }) => suits(shown, isDueLater)).map((mend) => (
        <button
          key={mend.call}
          type="button"
          className={`button ${mend.look}`}
          aria-haspopup="dialog"
          onClick={() => setAsking({ mend, event: shown })}
        >
          {mend.label}
        </button>
      )),
    feedback: (
      <>
        {failure && (
          <Notice
            tone="bad"
            action={
              <button type="button" className="button" onClick={() => setFailure(undefined)}>
                Dismiss
              </button>
            }
          >
            {failure}
          </Notice>
        )}
        {asking && (
          <FormDialog
            title={asking.mend.title}
            submit={asking.mend.label}
            look={asking.mend.look}
            run={() => run(asking.mend, asking.event)}
            onClose={() => setAsking(undefined)}
          >
            <div>
              <b>{nameOf(asking.event)}</b>
              <small>
                <code>{asking.event.id ?? asking.event.identity}</code>
              </small>
            </div>
            <p className="muted">{asking.mend.effect}</p>
          </FormDialog>
        )}
      </>
    ),
  };
}
