import type { ReactNode } from 'react';
import { request } from '../api/request';
import type { NewKey, SigningKey } from '../api/types';
import { ActionButton, DialogButton } from '../ui/actions';
import type { Options } from '../ui/choices';
import { SelectField } from '../ui/fields';
import { Icon } from '../ui/icon';
import { revealKey } from './reveal-key';

const OVERLAPS: Options = [
  [3600, '1 hour'],
  [86_400, '24 hours'],
  [604_800, '7 days'],
];

function Step(props: { number: number; current: number; title: string; text: string; children: ReactNode }) {
  const isCurrent = props.number === props.current;
  return (
    <li aria-current={isCurrent ? 'step' : undefined}>
      <h3>
        <span>{props.number < props.current ? <Icon name="check" /> : props.number}</span>
        {props.title}
      </h3>
      <p className="muted">{props.text}</p>
      {isCurrent && <div className="row">{props.children}</div>}
    </li>
  );
}

/** The step follows from the keys' states, so a rotation can be left and taken up again by anyone. */
export function RotationGuide({ keys, path, scheme }: { keys: SigningKey[]; path: string; scheme: string }) {
  const pending = keys.find((key) => key.state === 'pending');
  const retiring = keys.filter((key) => key.state === 'retiring');
  const current = pending ? 2 : retiring.length ? 3 : 1;
  // Where only one signature fits, an overlap would only put off the new key, which the receiver already has.
  const overlaps = ['standard', 'svix'].includes(scheme);
  const prepare = async () =>
    revealKey(await request<NewKey>('POST', path), 'Add it to your receiver beside the current one, then activate it.');
  const activate = (form: { overlap: string }) =>
    request('POST', `${path}/${pending?.id}/activate`, overlaps ? { overlapSeconds: Number(form.overlap) } : {});
  const retire = (key?: SigningKey) => request('POST', `${path}/${key?.id}/retire`);
  return (
    <ol className="steps" aria-label="Rotation">
      <Step
        number={1}
        current={current}
        title="Prepare a rotation"
        text="Make a new secret and add it to your receiver. Nothing is signed with it yet."
      >
        <ActionButton label="Prepare a new key" run={prepare} done="New key prepared." />
      </Step>
      <Step
        number={2}
        current={current}
        title="Activate"
        text={
          overlaps
            ? 'Sign with both keys for a while, so that either secret verifies.'
            : 'Switch to the new key. Your receiver must have it first.'
        }
      >
        <DialogButton
          label="Activate"
          title="Activate the new key"
          submit="Activate key"
          look="primary"
          initial={{ overlap: '86400' }}
          run={activate}
        >
          <p>Deliveries are signed with the new key from now on. Check that your receiver has its secret.</p>
          {overlaps && <SelectField label="The old key also signs for" name="overlap" options={OVERLAPS} />}
        </DialogButton>
        <ActionButton label="Discard" run={() => retire(pending)} done="Prepared key discarded." />
      </Step>
      <Step
        number={3}
        current={current}
        title="Retire"
        text="End the old key, or let it expire. Then remove it from your receiver."
      >
        <DialogButton
          label="Retire the old key"
          title="Retire the old key?"
          submit="Retire key"
          look="primary"
          run={() => Promise.all(retiring.map(retire))}
        >
          <p>It stops signing now and is erased. A receiver that has only the old secret will refuse deliveries.</p>
        </DialogButton>
      </Step>
    </ol>
  );
}
