import type { SigningKey } from '../api/types';
import { actorName } from '../audit/actors';
import { Time } from '../ui/time';

export const keyName = ({ id, name, lastFour }: SigningKey) =>
  `${name ?? 'Key'} ${lastFour ? `ending ${lastFour}` : `(${id.slice(-6)})`}`;

export function KeyName({ signingKey: key }: { signingKey: SigningKey }) {
  return (
    <div className="key-name">
      <b>{keyName(key)}</b>
      <small>
        Made <Time at={key.createdAt} />
        {key.createdBy && ` by ${actorName(key.createdBy)}`}
      </small>
    </div>
  );
}
