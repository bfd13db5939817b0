import { useEffect, useState } from 'react';
import { Code } from './code';
import { Dialog } from './dialog';

interface Secret {
  title: string;
  label: string;
  value: string;
  advice: string;
  onSaved?(): void;
}

let show: ((secret: Secret) => void) | undefined;

/** Shows a value that the server never gives again. It stays, whatever page is behind it, until it is saved. */
export const revealSecret = (secret: Secret) => show?.(secret);

export function Secrets() {
  const [secrets, setSecrets] = useState<Secret[]>([]);
  useEffect(() => {
    show = (secret) => setSecrets((all) => [...all, secret]);
  }, []);
  const [first] = secrets;
  return first && <SecretDialog key={first.value} secret={first} onClose={() => setSecrets((all) => all.slice(1))} />;
}

function SecretDialog({ secret, onClose }: { secret: Secret; onClose(): void }) {
  const [saved, setSaved] = useState(false);
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
  function finish() {
    onClose();
    secret.onSaved?.();
  }
  return (
    <Dialog title={secret.title}>
      <div className="stack">
        <p className="muted">{secret.advice} It is shown only this once.</p>
        <Code label={secret.label} text={secret.value} />
        <footer>
          <label className="checkbox">
            <input type="checkbox" checked={saved} onChange={(event) => setSaved(event.target.checked)} />I have saved
            it
          </label>
          <button type="button" className="button primary" disabled={!saved} onClick={finish}>
            Done
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
