import { useTenantFacts } from '../shell/view';
import './catalog.css';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useController } from 'react-hook-form';
import { Fold } from '../ui/fold';
import { choicesOf, TypeList } from './type-list';
import { ALL, entryFor, hasWords, isNotification, type Reading, readEntry } from './type-names';
import { useCatalog, useNotifications } from './types';

type Doubt = Exclude<Reading, { entries: string[] }>;

/** A form's field, whose value is an endpoint's `events`. */
export function TypePicker({ name }: { name: string }) {
  const id = useId();
  const [text, setText] = useState('');
  const [doubt, setDoubt] = useState<Doubt>();
  const search = useRef<HTMLInputElement>(null);
  const setAside = useRef<string[]>([]);
  const catalog = useCatalog();
  const types = choicesOf(catalog.data?.items ?? []);
  const notifications = choicesOf(useNotifications());
  const isOfOperator = useTenantFacts()?.isOperatorTenant;
  const listed = [...types, ...notifications].map(({ type }) => type);
  const found = types.filter(({ type, description }) => hasWords(`${type} ${description}`, text));

  function validate(events: string[]) {
    // Text that is left in the box is harmless if it was a search for a type that is now chosen. Otherwise the user
    // meant to add it, and saving would lose it.
    const reading = readEntry(text, listed);
    const isUsed =
      'entries' in reading
        ? reading.entries.every((each) => entryFor(events, each))
        : found.some(({ type }) => events.includes(type));
    if (text.trim() && !isUsed) {
      if ('problem' in reading) setDoubt(reading);
      return `“${text.trim()}” has not been added. Add it, or clear the box.`;
    }
    return events.length > 0 || 'Choose at least one type, or “All events”.';
  }
  const { field, fieldState } = useController({ name, defaultValue: [ALL], rules: { validate } });
  const chosen: string[] = field.value;
  const isAll = chosen.includes(ALL);
  const error = doubt ? undefined : fieldState.error?.message;

  function type(next: string) {
    setText(next);
    setDoubt(undefined);
  }
  /** Sets the chosen types. The box is emptied first, so that `validate` does not object to the text that was in it. */
  function settle(events: string[]) {
    flushSync(() => type(''));
    field.onChange(events);
  }
  function add(entries: string[]) {
    settle([...new Set([...chosen, ...entries])]);
    search.current?.focus();
  }
  function read(typed: string) {
    const reading = readEntry(typed, listed);
    if ('entries' in reading) return add(reading.entries);
    setText(typed);
    setDoubt(reading);
    search.current?.focus();
  }
  function toggle(entry: string) {
    setDoubt(undefined);
    field.onChange(chosen.includes(entry) ? chosen.filter((each) => each !== entry) : [...chosen, entry]);
  }
  function chooseAll() {
    setAside.current = chosen.filter((each) => !isNotification(each));
    settle([ALL, ...chosen.filter(isNotification)]);
  }
  const chooseSome = () => field.onChange([...setAside.current, ...chosen.filter((each) => each !== ALL)]);
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key === 'ArrowDown')
      event.currentTarget.closest('fieldset')?.querySelector<HTMLElement>('.type-list input')?.focus();
    else if (event.key !== 'Enter') return;
    else if (text.trim()) read(text);
    event.preventDefault();
  }

  return (
    <fieldset className="type-picker" name={name} ref={() => field.ref({ focus: () => search.current?.focus() })}>
      <legend>Events</legend>
      <div className="row">
        <label className="checkbox">
          <input type="radio" name={id} checked={isAll} onChange={chooseAll} />
          All events
        </label>
        <label className="checkbox">
          <input type="radio" name={id} checked={!isAll} onChange={chooseSome} />
          Only some types
        </label>
      </div>
      {!isAll && (
        <div className="row">
          <input
            ref={search}
            aria-label="Find or add a type"
            aria-invalid={Boolean(doubt ?? error)}
            aria-describedby={`${id}-notes`}
            placeholder={types.length ? 'Search, or type a name' : 'order.created, or a prefix: order.*'}
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={(event) => type(event.target.value)}
            onKeyDown={onKeyDown}
          />
          <button type="button" className="button" onClick={() => text.trim() && read(text)}>
            Add
          </button>
        </div>
      )}
      <div id={`${id}-notes`} className="notes">
        {doubt && <Question doubt={doubt} onSuggestion={read} onUnlisted={(entry) => add([entry])} />}
        {error && (
          <small className="error" role="alert">
            {error}
          </small>
        )}
        {!isAll && catalog.error && <small>The catalog could not be loaded. {catalog.error.message}</small>}
        {!isAll && catalog.data?.items.length === 0 && <small>No types are listed yet, so type their names.</small>}
      </div>
      {!isAll && <TypeList label="Event types" choices={found} chosen={chosen} onToggle={toggle} />}
      <Chosen
        entries={chosen.filter((each) => each !== ALL)}
        isListed={(entry) => !catalog.data?.items.length || listed.includes(entry)}
        onRemove={(entry) => {
          toggle(entry);
          search.current?.focus();
        }}
      />
      {notifications.length > 0 && (
        <Fold title={`Notifications about ${isOfOperator ? 'every tenant’s' : 'your'} endpoints`}>
          <small>
            “All events” {isOfOperator ? 'includes these' : 'leaves these out'}. An endpoint that is down cannot be told
            so: use a second one.
          </small>
          <TypeList label="Notifications" choices={notifications} chosen={chosen} onToggle={toggle} />
        </Fold>
      )}
    </fieldset>
  );
}

function Question(props: { doubt: Doubt; onSuggestion(entry: string): void; onUnlisted(entry: string): void }) {
  const { problem, suggestion, unlisted } = props.doubt;
  return (
    <>
      <small className="error" role="alert">
        {problem} {suggestion && `Did you mean ${suggestion}?`}
      </small>
      <div className="row">
        {suggestion && (
          <button type="button" className="button" onClick={() => props.onSuggestion(suggestion)}>
            Use {suggestion}
          </button>
        )}
        {unlisted && (
          <button type="button" className="button" onClick={() => props.onUnlisted(unlisted)}>
            Add it anyway
          </button>
        )}
      </div>
    </>
  );
}

function Chosen(props: { entries: string[]; isListed(entry: string): boolean; onRemove(entry: string): void }) {
  if (props.entries.length === 0) return null;
  return (
    <ul className="chips" aria-label="Chosen">
      {props.entries.map((entry) => (
        <li key={entry}>
          <code>
            {entry}
            {!props.isListed(entry) && <span className="muted"> (not listed)</span>}
            <button type="button" aria-label={`Remove ${entry}`} onClick={() => props.onRemove(entry)}>
              ×
            </button>
          </code>
        </li>
      ))}
    </ul>
  );
}
