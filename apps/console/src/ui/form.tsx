import type { ReactNode } from 'react';
import { type DefaultValues, type FieldValues, FormProvider, type Path, useForm } from 'react-hook-form';
import { failureOf, useAction } from '../api/action';
import { ApiError } from '../api/errors';
import { Dialog } from './dialog';
import { Notice } from './states';

export type Look = 'primary' | 'danger' | '';

export interface FormProps<Values extends FieldValues> {
  submit: string;
  look?: Look;
  /** What the fields start with. Later changes to it are ignored, so a refresh never undoes what is being typed. */
  initial?: DefaultValues<Values>;
  /** Name each field as the request's body does, and the server's errors appear beside it. */
  run(values: Values): Promise<unknown>;
  children: ReactNode;
}

/** On an error a form stays, with what was typed. */
function useSubmission<Values extends FieldValues>({ initial, run }: FormProps<Values>, onDone?: () => void) {
  const form = useForm<Values>({ defaultValues: initial });
  const action = useAction((values: Values) => run(values).then(onDone));

  function showError(error: Error, element: HTMLFormElement) {
    const names = Array.from(element.querySelectorAll('[name]'), (field) => field.getAttribute('name') as string);
    const issues = error instanceof ApiError ? error.issues : [];
    const placed = issues.map(({ path, message }) => {
      const at = `${path.join('.')}.`;
      return {
        message,
        name: names.filter((name) => at.startsWith(`${name}.`)).sort((a, b) => b.length - a.length)[0],
      };
    });
    placed.forEach(({ name, message }, index) => {
      if (name) form.setError(name as Path<Values>, { message }, { shouldFocus: index === 0 });
    });
    if (placed.length === 0 || placed.some(({ name }) => !name)) form.setError('root', { message: failureOf(error) });
  }

  const render = (children: ReactNode, buttons: ReactNode) => (
    <FormProvider {...form}>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          const element = event.currentTarget;
          // React passes a dialog's events up to the form that opened it.
          event.stopPropagation();
          form.handleSubmit((values) => action.start(values, (error) => showError(error, element)))(event);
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

/** It cannot be closed while its request is under way, or a failure would go unseen. */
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
