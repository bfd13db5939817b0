import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type DefaultValues, type FieldValues, FormProvider, type Path, useForm } from 'react-hook-form';
import { failureOf, useAction } from '../api/action';
import { ApiError } from '../api/errors';
import { Dialog } from './dialog';
import { focusErrors } from './focus';
import { placeIssues } from './place-issues';
import { Notice } from './states';
import { hasUnfinishedFilter } from './time-filter';
import { toastFailure } from './toasts';

export type Look = 'primary' | 'danger' | '';

interface FormProps<Values extends FieldValues> {
  submit: string;
  look?: Look;
  /** What the fields start with. Later changes to it are ignored, so a refresh never undoes what is being typed. */
  initial?: DefaultValues<Values>;
  /** Name each field as the request's body does, and the server's errors appear beside it. */
  run(values: Values): Promise<unknown>;
  children: ReactNode;
}

const UNFINISHED = 'A date in the filters is half typed. Finish or clear it first.';

/** Runs a form's submission. After an error the form stays open, with what was typed. */
function useSubmission<Values extends FieldValues>({ initial, run, submit }: FormProps<Values>, onDone?: () => void) {
  const form = useForm<Values>({ defaultValues: initial, shouldFocusError: false });
  const element = useRef<HTMLFormElement>(null);
  const action = useAction(async (values: Values) => {
    if (hasUnfinishedFilter()) throw new Error(UNFINISHED);
    await run(values);
    onDone?.();
  });

  const [refusals, setRefusals] = useState(0);
  const noteRefusal = () => setRefusals((count) => count + 1);
  useEffect(() => {
    if (refusals > 0 && element.current) focusErrors(element.current);
  }, [refusals]);

  function showError(error: Error) {
    // If Back or a refresh of the page behind it has removed the form, the error is shown as a toast.
    if (!element.current) return toastFailure(`${submit}: ${failureOf(error)}`);
    const names = Array.from(element.current.querySelectorAll('[name]'), (field) => field.getAttribute('name') ?? '');
    const { placed, unplaced } = placeIssues(error instanceof ApiError ? error.issues : [], names.filter(Boolean));
    for (const { name, message } of placed) form.setError(name as Path<Values>, { message });
    if (placed.length === 0 || unplaced.length > 0) form.setError('root', { message: failureOf(error) });
    noteRefusal();
  }

  async function send() {
    // The server's earlier errors are cleared. One on a field that is no longer shown would otherwise block the form.
    form.clearErrors();
    let isValid = false;
    await form.handleSubmit((values) => {
      isValid = true;
      void action.start(values, showError);
    })();
    if (!isValid) noteRefusal();
  }

  const render = (children: ReactNode, buttons: ReactNode) => (
    <FormProvider {...form}>
      <form
        ref={element}
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // React passes a dialog's events up to the form that opened it.
          event.stopPropagation();
          void send();
        }}
      >
        {children}
        {form.formState.errors.root && <Notice tone="bad">{form.formState.errors.root.message}</Notice>}
        <footer>{buttons}</footer>
      </form>
    </FormProvider>
  );
  return { render, isPending: action.isPending };
}

function Submit({ submit, look, isPending }: { submit: string; look?: Look; isPending: boolean }) {
  return (
    <button type="submit" className={`button ${look || 'primary'}`} aria-busy={isPending}>
      {submit}
    </button>
  );
}

/** A form on the page. */
export function Form<Values extends FieldValues>(props: FormProps<Values>) {
  const { render, isPending } = useSubmission(props);
  return render(props.children, <Submit {...props} isPending={isPending} />);
}

export type FormDialogProps<Values extends FieldValues> = FormProps<Values> & { title: string; wide?: boolean };

/** A form in a dialog. It cannot be closed while its request is under way, because a failure would then go unseen. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values> & { onClose(): void }) {
  const { render, isPending } = useSubmission(props, props.onClose);
  const dismiss = isPending ? undefined : props.onClose;
  return (
    <Dialog title={props.title} wide={props.wide} onDismiss={dismiss}>
      {render(
        props.children,
        <>
          <button type="button" className="button" aria-disabled={isPending} onClick={dismiss}>
            Cancel
          </button>
          <Submit {...props} isPending={isPending} />
        </>,
      )}
    </Dialog>
  );
}
