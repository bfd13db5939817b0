import { type ComponentProps, useCallback } from 'react';
import { useRoute } from '../shell/route';
import { Empty } from './states';

export { TimeFilter } from './time-filter';

/** The named filters, as the URL has them. */
export function useFilters(names: string[]) {
  const { params } = useRoute();
  return Object.fromEntries(names.flatMap((name) => (params[name] ? [[name, params[name]]] : [])));
}

/** Applies on Enter or on leaving, since half a type or id matches nothing. */
export function TextFilter({ name, label, ...input }: { name: string; label: string } & ComponentProps<'input'>) {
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
