import { type KeyboardEvent, useState } from 'react';
import { Badge } from '../ui/states';
import { entryFor, prefixesOf } from './type-names';
import type { Described } from './types';

const MAX_SHOWN = 200;

type Choice = Described & { deprecated?: boolean; hidden?: boolean };

/** The choices for an endpoint's `events`: each type in lower case, after the prefixes (such as `order.*`) that match it. */
export function choicesOf(types: Choice[]): Choice[] {
  const choices = new Map<string, Choice>();
  for (const entry of types) {
    const type = entry.type.toLowerCase();
    for (const prefix of prefixesOf(type)) {
      choices.set(prefix, { type: prefix, description: 'The whole group, and types added to it' });
    }
    choices.set(type, { ...entry, type });
  }
  return [...choices.values()];
}

interface ListProps {
  label: string;
  choices: Choice[];
  chosen: string[];
  onToggle(entry: string): void;
}

/** A list of checkboxes that is one stop for the Tab key, however long it is. The arrow keys move within it. */
export function TypeList({ label, choices, chosen, onToggle }: ListProps) {
  const [focused, setFocused] = useState<string>();
  const shown = choices.slice(0, MAX_SHOWN);
  const stop = shown.find(({ type }) => type === focused) ?? shown[0];
  if (!stop) return null;
  return (
    <fieldset className="type-list" aria-label={label} onKeyDown={moveFocus}>
      {shown.map(({ type, description, deprecated, hidden }) => {
        const within = entryFor(chosen, type);
        return (
          <label key={type} className="checkbox">
            <input
              type="checkbox"
              aria-label={type}
              checked={chosen.includes(type)}
              tabIndex={type === stop.type ? 0 : -1}
              onFocus={() => setFocused(type)}
              onChange={() => onToggle(type)}
            />
            <code>{type}</code>
            {deprecated && <Badge tone="warn">Deprecated</Badge>}
            {hidden && <Badge tone="plain">Hidden</Badge>}
            <small className="clip">{within && within !== type ? `Included in ${within}` : description}</small>
          </label>
        );
      })}
      {choices.length > shown.length && <small>{choices.length - shown.length} more. Search to find them.</small>}
    </fieldset>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const boxes = Array.from(event.currentTarget.querySelectorAll('input'));
  const at = boxes.indexOf(event.target as HTMLInputElement);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: boxes.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  boxes[to]?.focus();
}
