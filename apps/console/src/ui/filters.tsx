import { type ComponentProps, useCallback, useEffect, useRef } from 'react';
import { currentQuery, useRoute } from '../shell/route';
import { type Options, Select } from './choices';
import { Empty } from './states';

export { TimeFilter } from './time-filter';

type FilterProps<Tag extends 'input' | 'select'> = { name: string; label: string } & ComponentProps<Tag>;

/** The named filters, as the URL has them. */
export function useFilters(names: string[]) {
  const { params } = useRoute();
  return Object.fromEntries(names.flatMap((name) => (params[name] ? [[name, params[name]]] : [])));
}

/** A filter that applies on Enter or when it loses focus, because half of a type or an id matches nothing. */
export function TextFilter({ name, label, ...input }: FilterProps<'input'>) {
  const { params, setParams } = useRoute();
  const apply = (input: HTMLInputElement) => setParams({ [name]: input.value.trim() });
  return (
    <input
      {...input}
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      ref={useShown(params[name] ?? '')}
      onBlur={(event) => apply(event.currentTarget)}
      onKeyDown={(event) => event.key === 'Enter' && apply(event.currentTarget)}
    />
  );
}

/** Puts a value from the URL into an input when it changes, and otherwise leaves what is being typed. */
function useShown(value: string) {
  return useCallback(
    (input: HTMLInputElement | null) => {
      if (input && input.value !== value) input.value = value;
    },
    [value],
  );
}

/** Searches as you type. One search is one step for Back, however many letters it has. */
export function SearchFilter({ name, label, ...input }: FilterProps<'input'>) {
  const { params, setParams } = useRoute();
  const box = useRef<HTMLInputElement>(null);
  const text = params[name] ?? '';
  useEffect(() => {
    // A render can lag a letter behind the keyboard, and must not remove that letter from the box.
    if (box.current && text === (currentQuery().get(name) ?? '')) box.current.value = text;
  }, [name, text]);
  return (
    <input
      ref={box}
      type="search"
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      {...input}
      onChange={({ target }) => setParams({ [name]: target.value }, { replace: text !== '' })}
    />
  );
}

/** A value in the URL that is not among the options is added to them, so that no filter applies without being shown. */
export function SelectFilter({ name, label, options, ...select }: FilterProps<'select'> & { options: Options }) {
  const { params, setParams } = useRoute();
  const value = params[name] ?? '';
  const isListed = options.some(([listed]) => listed === value);
  return (
    <Select
      {...select}
      aria-label={label}
      options={isListed ? options : [...options, [value, value]]}
      value={value}
      onChange={({ target }) => setParams({ [name]: target.value })}
    />
  );
}

export function ClearFilters({ names }: { names: string[] }) {
  const { params, setParams } = useRoute();
  const clear = () => setParams(Object.fromEntries(names.map((name) => [name, null])));
  return (
    names.some((name) => params[name]) && (
      <button type="button" className="button quiet" onClick={clear}>
        Clear
      </button>
    )
  );
}

export const useIsLive = () => useRoute().params.live !== 'off';

export function LiveButton() {
  const { setParams } = useRoute();
  const isLive = useIsLive();
  return (
    <button
      type="button"
      className="button live"
      aria-pressed={isLive}
      onClick={() => setParams({ live: isLive ? 'off' : null })}
    >
      Live refresh
    </button>
  );
}

export function NoMatch() {
  return (
    <Empty icon="search" title="Nothing matches">
      Widen or clear the filters. An id must be given in full.
    </Empty>
  );
}
