import { type ReactNode, useEffect, useRef, useState } from 'react';
import { request } from '../api/request';
import type { NewKey, SigningKey } from '../api/types';
import { DialogButton } from '../ui/actions';
import type { Options } from '../ui/choices';
import { Field, SelectField } from '../ui/fields';
import { Form } from '../ui/form';
import { Icon } from '../ui/icon';
import { toast } from '../ui/toasts';
import { KeyName, keyName } from './key-name';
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
      {props.children}
    </li>
  );
}

/** The element to focus once the signing keys on screen reflect the step that the user took. */
interface Goal {
  isReached(keys: SigningKey[]): boolean;
  selector: string;
}

function useFocusAfterStep(keys: SigningKey[]) {
  const guide = useRef<HTMLOListElement>(null);
  const [goal, setGoal] = useState<Goal>();
  useEffect(() => {
    if (!goal?.isReached(keys)) return;
    // The timer lets a dialog that has just closed give focus back to its opener first.
    const timer = setTimeout(() => {
      const find = (selector: string) => guide.current?.querySelector<HTMLElement>(selector);
      if (!document.querySelector('[role=dialog]')) (find(goal.selector) ?? find('input'))?.focus();
      setGoal(undefined);
    });
    return () => clearTimeout(timer);
  }, [goal, keys]);
  return { guide, setGoal };
}

const leaving =
  (moved: SigningKey[]) =>
  (keys: SigningKey[]): boolean =>
    !keys.some((key) => moved.some(({ id, state }) => key.id === id && key.state === state));

/**
 * Leads through a key rotation. The current step follows from the keys' states, so anyone can continue a rotation that
 * was left unfinished.
 */
export function RotationGuide({ keys, path, scheme }: { keys: SigningKey[]; path: string; scheme: string }) {
  const pending = keys.filter((key) => key.state === 'pending');
  const retiring = keys.filter((key) => key.state === 'retiring');
  const current = pending.length ? 2 : retiring.length ? 3 : 1;
  // Other schemes carry only one signature. There, an overlap would only delay the new key, which the receiver already
  // has.
  const overlaps = ['standard', 'svix'].includes(scheme);
  const { guide, setGoal } = useFocusAfterStep(keys);
  const [lastPrepared, setLastPrepared] = useState<string>();

  async function prepare(form: { name: string }) {
    const key = await request<NewKey>('POST', path, { name: form.name.trim() || undefined });
    const { id } = key;
    setLastPrepared(id);
    revealKey(key, 'Add it to your receiver beside the current one, then activate it.', () =>
      setGoal({ isReached: (all) => all.some((other) => other.id === id), selector: `[data-key="${id}"] button` }),
    );
  }
  async function activate(key: SigningKey, overlap: string) {
    await request('POST', `${path}/${key.id}/activate`, overlaps ? { overlapSeconds: Number(overlap) } : {});
    toast('The new key is signing.');
    setGoal({ isReached: leaving([key]), selector: 'li:last-child button' });
  }
  async function retire(ending: SigningKey[], done: string) {
    await Promise.all(ending.map(({ id }) => request('POST', `${path}/${id}/retire`)));
    toast(done);
    setGoal({ isReached: leaving(ending), selector: 'input' });
  }

  return (
    <ol className="steps" aria-label="Rotation" ref={guide}>
      <Step
        number={1}
        current={current}
        title="Prepare a rotation"
        text="Make a new secret and add it to your receiver. Nothing is signed with it yet."
      >
        <Form key={lastPrepared} submit="Prepare a new key" run={prepare}>
          <Field label="Call the key (optional)" name="name" placeholder="Spring rotation" />
        </Form>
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
        {pending.map((key) => (
          <fieldset key={key.id} className="prepared-key" data-key={key.id} aria-label={keyName(key)}>
            <KeyName signingKey={key} />
            <div className="row">
              <DialogButton
                label="Activate"
                title="Activate the new key"
                submit="Activate key"
                look="primary"
                initial={{ overlap: '86400' }}
                run={(form) => activate(key, form.overlap)}
              >
                <KeyName signingKey={key} />
                <p>Deliveries are signed with this key from now on. Check that your receiver has its secret.</p>
                {overlaps && <SelectField label="The old key also signs for" name="overlap" options={OVERLAPS} />}
              </DialogButton>
              <DialogButton
                label="Discard"
                title="Discard this prepared key?"
                submit="Discard key"
                look="danger"
                run={() => retire([key], 'Prepared key discarded.')}
              >
                <KeyName signingKey={key} />
                <p>Its secret is erased, and it can never be activated. The active key goes on signing.</p>
              </DialogButton>
            </div>
          </fieldset>
        ))}
      </Step>
      <Step
        number={3}
        current={current}
        title="Retire"
        text="End the old key, or let it expire. Then remove it from your receiver."
      >
        {retiring.length > 0 && (
          <div className="row">
            <DialogButton
              label="Retire the old key"
              title="Retire the old key?"
              submit="Retire key"
              look="primary"
              run={() => retire(retiring, 'The old key has stopped.')}
            >
              {retiring.map((key) => (
                <KeyName key={key.id} signingKey={key} />
              ))}
              <p>It stops signing now and is erased. A receiver that has only the old secret will refuse deliveries.</p>
            </DialogButton>
          </div>
        )}
      </Step>
    </ol>
  );
}
