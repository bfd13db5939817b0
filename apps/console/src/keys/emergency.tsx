import { useState } from 'react';
import { ApiError } from '../api/errors';
import { request } from '../api/request';
import type { NewKey, SigningKey } from '../api/types';
import { DialogButton } from '../ui/actions';
import { Notice } from '../ui/states';
import { keyName } from './key-name';
import { revealKey } from './reveal-key';

/** Gives the Emergency rotation button, and the notice that the page shows if a rotation's answer never came. */
export function useEmergencyRotation(path: string, keys: SigningKey[]) {
  const active = keys.find((key) => key.state === 'active');
  const [unanswered, setUnanswered] = useState<{ activeBefore?: string }>();

  async function rotate() {
    try {
      const key = await request<NewKey>('POST', `${path}/rotate`, { overlapSeconds: 0 });
      setUnanswered(undefined);
      revealKey(key, 'The old secret has stopped, so give this one to your receiver now.');
    } catch (error) {
      if (error instanceof ApiError && error.isUnsure) setUnanswered(unanswered ?? { activeBefore: active?.id });
      throw error;
    }
  }

  const outcome =
    unanswered && active && active.id !== unanswered.activeBefore
      ? `The old secret has stopped, but the answer with the new one was lost. “${keyName(active)}” is signing now.`
      : undefined;
  const button = (
    <DialogButton
      label="Emergency rotation"
      title="Replace the secret now?"
      submit="Replace now"
      look="danger"
      run={rotate}
    >
      <p>
        For a leaked secret. Every older key stops signing at once, so your receiver refuses deliveries until it has the
        new one. Those are retried.
      </p>
      {outcome && <Notice tone="warn">{outcome} Try again to see its secret.</Notice>}
    </DialogButton>
  );
  const notice = unanswered && (
    <div className="padded">
      <Notice tone="warn">
        {outcome ?? 'The emergency rotation was not confirmed, so the old secret may still be signing.'} Choose
        Emergency rotation again to get the new secret.
      </Notice>
    </div>
  );
  return { button, notice };
}
