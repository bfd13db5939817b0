import { useEffect } from 'react';
import { useIsDisconnected } from '../api/connection';
import { queryClient, RELAXED_MS, useResource } from '../api/queries';
import { forgetTokens, keepAsOperator, refuseToken, useToken } from '../api/token';
import type { Session } from '../api/types';
import { useIsAhead } from '../ui/time';
import { portal } from './portal';

const EXPIRED = 'This link has expired. Ask for a new one.';
const ENDED = {
  portal: 'This link was withdrawn. Ask for a new one.',
  key: 'This API key was revoked. Enter another token.',
  service: 'This service key was revoked. Enter another token.',
};

/** The server keeps no trace of a withdrawn link, but this tab knows that it worked. */
function endingOf(session: Session | undefined): string | undefined {
  if (session?.expiresAt && Date.parse(session.expiresAt) <= Date.now()) return EXPIRED;
  return session && ENDED[session.kind as keyof typeof ENDED];
}

/** Who is signed in. It goes on asking, so a session that has ended leaves the screen. */
export function useSession() {
  const { token, refused } = useToken();
  const mayBeSignedIn = token !== null || (Boolean(portal.hasSessions) && !refused);
  const query = useResource<Session>(mayBeSignedIn ? '/session' : null, RELAXED_MS);
  const { data, refetch } = query;

  const isOperator = data?.tenant === null;
  useEffect(() => {
    if (isOperator && token) keepAsOperator(token);
  }, [isOperator, token]);

  // This computer's clock may be wrong, so the server decides while it answers.
  const isPast = !useIsAhead(data?.expiresAt ?? undefined) && Boolean(data?.expiresAt);
  const isLost = useIsDisconnected();
  useEffect(() => {
    if (isPast && isLost) refuseToken(EXPIRED);
    else if (isPast) refetch();
  }, [isPast, isLost, refetch]);

  const refusal = refused && (endingOf(queryClient.getQueryData([refused.token, '/session'])) ?? refused.reason);
  return { query: mayBeSignedIn ? query : undefined, refusal: refused?.token ? refusal : null };
}

export function signOut() {
  location.replace('#/');
  forgetTokens();
  queryClient.clear();
}
