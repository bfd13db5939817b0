import type { ComponentProps } from 'react';

export type Options = readonly (readonly [value: string | number, label: string])[];

export function Select({ options, ...select }: ComponentProps<'select'> & { options: Options }) {
  return (
    <select {...select}>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Segments(props: { label: string; options: Options; value: string; onChange(value: string): void }) {
  return (
    <fieldset className="segments" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(String(value))}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
