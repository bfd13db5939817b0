import { type ComponentProps, type ReactNode, type SyntheticEvent, useId } from 'react';

export const onSubmit = (handle: (form: FormData) => void) => (event: SyntheticEvent<HTMLFormElement>) => {
  event.preventDefault();
  handle(new FormData(event.currentTarget));
};

export const textOf = (form: FormData, name: string) => String(form.get(name) ?? '').trim();

export function Field({ label, hint, ...input }: ComponentProps<'input'> & { label: string; hint?: ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        autoComplete="off"
        spellCheck={false}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export type Options = readonly (readonly [value: string | number, label: string])[];
type SelectProps = ComponentProps<'select'> & { options: Options };

export function Select({ options, ...select }: SelectProps) {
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

export function SelectField({ label, ...select }: SelectProps & { label: string }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Select id={id} {...select} />
    </div>
  );
}

export function Checkbox({ label, ...input }: ComponentProps<'input'> & { label: string }) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      {label}
    </label>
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
