import { type ComponentProps, type ReactNode, useId } from 'react';
import { type FieldError, get, useFormContext } from 'react-hook-form';
import { type Options, Select } from './choices';

interface Labelled {
  label: string;
  name: string;
  hint?: ReactNode;
  required?: boolean;
  /** Gives what is wrong with the value, in plain words, or nothing. */
  check?(value: string): string | undefined;
}

/** Ties a control to its form, its label, its hint and its error. */
function useField({ label, name, hint, required, check }: Labelled) {
  const id = useId();
  const { register, formState } = useFormContext();
  const error = (get(formState.errors, name) as FieldError | undefined)?.message;
  const validate = (value: unknown) =>
    required && !String(value ?? '').trim() ? 'Fill this in.' : check?.(String(value ?? ''));
  const control = {
    ...register(name, { validate }),
    id,
    'aria-required': required,
    'aria-invalid': error !== undefined,
    'aria-describedby': [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ') || undefined,
  };
  const notes = (
    <>
      {error && (
        <small id={`${id}-error`} className="error" role="alert">
          {error}
        </small>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </>
  );
  const wrap = (element: ReactNode) => (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {element}
      {notes}
    </div>
  );
  return { control, wrap, notes };
}

export function Field({ label, name, hint, required, check, ...input }: Labelled & ComponentProps<'input'>) {
  const { control, wrap } = useField({ label, name, hint, required, check });
  return wrap(<input autoComplete="off" spellCheck={false} {...input} {...control} />);
}

export function TextField({ label, name, hint, required, check, ...area }: Labelled & ComponentProps<'textarea'>) {
  const { control, wrap } = useField({ label, name, hint, required, check });
  return wrap(<textarea rows={5} spellCheck={false} {...area} {...control} />);
}

export function SelectField({ options, ...field }: Labelled & { options: Options }) {
  const { control, wrap } = useField(field);
  return wrap(<Select options={options} {...control} />);
}

/** Several checkboxes that share a name, each with its own `value`, give the form a list of the ticked values. */
export function Checkbox({ value, errorId, ...field }: Labelled & { value?: string; errorId?: string }) {
  const { control, notes } = useField(field);
  return (
    <div>
      <label className="checkbox">
        <input
          type="checkbox"
          value={value}
          {...control}
          {...(value !== undefined && { 'aria-describedby': errorId })}
        />
        {field.label}
      </label>
      {value === undefined && notes}
    </div>
  );
}

/** A list of values, chosen by ticking. */
export function Checkboxes({ label, name, options }: { label: string; name: string; options: Options }) {
  const id = useId();
  const error = (get(useFormContext().formState.errors, name) as FieldError | undefined)?.message;
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {options.map(([value, text]) => (
        <Checkbox key={value} label={text} name={name} value={String(value)} errorId={error && id} />
      ))}
      {error && (
        <small id={id} className="error" role="alert">
          {error}
        </small>
      )}
    </fieldset>
  );
}
