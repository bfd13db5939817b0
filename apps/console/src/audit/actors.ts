import type { AuditEntry } from '@hookseal/sender';

type Actor = AuditEntry['actor'];

export const ACTORS: Record<Actor['kind'], string> = {
  admin: 'the operator',
  service: 'a service key',
  key: 'an API key',
  portal: 'a portal link',
  session: 'a user',
  sender: 'the sender',
};

/** Names who did something. A label is always followed by the kind of actor, because whoever makes a link can write any label. */
export function actorName({ kind, id, label }: Actor): string {
  if (label) return `“${label}” (${ACTORS[kind]})`;
  return id && kind !== 'admin' ? `${ACTORS[kind]} (…${id.slice(-6)})` : ACTORS[kind];
}
