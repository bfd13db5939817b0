import { type MouseEvent, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { failureOf, useAction } from '../api/action';
import { FormDialog, type FormDialogProps, type Look } from './form';
import { toast, toastFailure } from './toasts';

/** The second click of a double click can land on whatever took the first button's place. */
const once = (act: () => void) => (event: MouseEvent) => event.detail <= 1 && act();

interface ActionProps {
  label: string;
  look?: Look;
  run(): Promise<unknown>;
  /** Announced afterwards. */
  done: string;
}

/** A button that acts at once. */
export function ActionButton({ label, look = '', run, done }: ActionProps) {
  const action = useAction(() => run().then(() => toast(done)));
  const start = () => action.start(undefined, (error) => toastFailure(`${label}: ${failureOf(error)}`));
  return (
    <button type="button" className={`button ${look}`} aria-busy={action.isPending} onClick={once(start)}>
      {label}
    </button>
  );
}

/** A button that asks first. */
export function DialogButton<Values extends FieldValues>({
  label,
  ...form
}: FormDialogProps<Values> & { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={`button ${form.look ?? ''}`}
        aria-haspopup="dialog"
        onClick={once(() => setOpen(true))}
      >
        {label}
      </button>
      {open && <FormDialog {...form} onClose={() => setOpen(false)} />}
    </>
  );
}
