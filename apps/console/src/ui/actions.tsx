import { type MouseEvent, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { failureOf, useAction } from '../api/action';
import { FormDialog, type FormDialogProps, type Look } from './form';
import { toast, toastFailure } from './toasts';

/** Ignores the second click of a double click, which can land on a button that has replaced the first. */
const once = (act: () => void) => (event: MouseEvent) => event.detail <= 1 && act();

interface ActionProps {
  label: string;
  look?: Look;
  run(): Promise<unknown>;
  /** The message that announces success. */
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

/** A button that opens a dialog, and acts when that is submitted. */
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
