import { useEffect, useId, useRef, useState } from 'react';
import { useRoute } from '../shell/route';

const [DAY_START, DAY_END] = ['00:00:00.000', '23:59:59.999'];

/** Whether a date on the page is half typed, so that the list does not yet hold what the viewer means. */
export const hasUnfinishedFilter = () => document.querySelector('.when [aria-invalid=true]') !== null;

function localParts(instant: string) {
  const at = new Date(instant);
  if (Number.isNaN(at.getTime())) return [];
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, -1).split('T');
}

/**
 * A filter by a date and an optional time. With no time, the whole day is in the range. They are two inputs, because a
 * browser reports a `datetime-local` that lacks its time as empty. The URL holds an instant, so a link means the same in
 * every time zone.
 */
export function TimeFilter({ name, label }: { name: string; label: string }) {
  const { params, setParams } = useRoute();
  const id = useId();
  const [date, time] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const applied = useRef<string>(undefined);
  const [unfinished, setUnfinished] = useState<'date' | 'time'>();
  const instant = params[name] ?? '';
  const isEnd = name === 'until';
  const wholeDay = isEnd ? DAY_END : DAY_START;

  useEffect(() => {
    if (applied.current === instant || !date.current || !time.current) return;
    applied.current = instant;
    const [day = '', clock = wholeDay] = localParts(instant);
    date.current.value = day;
    time.current.value = clock === wholeDay ? '' : clock.slice(0, 5);
    setUnfinished(instant && !day ? 'date' : undefined);
  }, [instant, wholeDay]);

  function read({ type }: { type: string }) {
    const [day, clock] = [date.current, time.current] as [HTMLInputElement, HTMLInputElement];
    const lacksDate = !day.validity.valid || (!day.value && (clock.value !== '' || clock.validity.badInput));
    const lacking = lacksDate ? 'date' : clock.validity.badInput ? 'time' : undefined;
    if (type === 'blur' || !lacking) setUnfinished(lacking);
    // Tabbing through the inputs leaves the filter alone, because the time in a link can be more exact than the inputs
    // show.
    if (lacksDate || (type === 'blur' && (day.value || !instant))) return;
    applied.current = day.value && new Date(`${day.value}T${clock.value || wholeDay}`).toISOString();
    setParams({ [name]: applied.current });
  }

  const shared = (part: typeof unfinished) => ({
    type: part,
    'aria-invalid': unfinished === part,
    'aria-describedby': unfinished === part ? `${id}-error` : undefined,
    onChange: read,
    onBlur: read,
  });
  return (
    <div className="when">
      <label htmlFor={id}>{label}</label>
      <input id={id} ref={date} min="1970-01-01" max="9999-12-30" {...shared('date')} />
      <input aria-label={isEnd ? 'End time' : 'Start time'} ref={time} {...shared('time')} />
      {unfinished && (
        <small id={`${id}-error`} className="error" role="alert">
          Finish or clear this {unfinished}. It is not applied yet.
        </small>
      )}
    </div>
  );
}
