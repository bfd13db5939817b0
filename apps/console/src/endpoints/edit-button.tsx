import { type ReactNode, useState } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type { Endpoint } from '../api/types';
import { useView } from '../shell/view';
import { FormDialog, type Look } from '../ui/form';
import { toast } from '../ui/toasts';
import { saveEndpoint } from './save';

export interface EndpointProps {
  endpoint: Endpoint;
  path: string;
}

export type Save = (changes: object) => ReturnType<typeof saveEndpoint>;

interface EditProps<Values> extends EndpointProps {
  label?: string;
  /** The button's name for a screen reader, which begins with its label. Default: the title. */
  name?: string;
  title: string;
  submit?: string;
  look?: Look;
  wide?: boolean;
  initial?: DefaultValues<Values>;
  /** `opened` is the endpoint as it was when the dialog opened. */
  run(values: Values, save: Save, opened: Endpoint): Promise<unknown>;
  children: ReactNode;
}

/**
 * A button that opens a form on a copy of the endpoint, taken at the click. A refresh behind the dialog therefore
 * cannot hide someone else's change from the check for conflicts.
 */
export function EditButton<Values extends FieldValues>({
  endpoint,
  path,
  label = 'Edit',
  name,
  run,
  ...form
}: EditProps<Values>) {
  const [opened, setOpened] = useState<Endpoint>();
  if (!useView().can('endpoints:write')) return null;
  return (
    <>
      <button
        type="button"
        className="button"
        aria-haspopup="dialog"
        aria-label={name ?? form.title}
        onClick={() => setOpened({ ...endpoint })}
      >
        {label}
      </button>
      {opened && (
        <FormDialog
          submit="Save"
          {...form}
          run={(values: Values) =>
            run(values, (changes) => saveEndpoint(path, opened, changes), opened).then(() => toast('Saved.'))
          }
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
