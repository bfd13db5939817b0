import type { NewKey } from '../api/types';
import { revealSecret } from '../ui/secrets';

export function revealKey(key: NewKey, advice: string, onSaved?: () => void) {
  const label = key.algorithm === 'ed25519' ? 'Public key' : 'Signing secret';
  revealSecret({ title: `Save the ${label.toLowerCase()}`, label, value: key.secret, advice, onSaved });
}
