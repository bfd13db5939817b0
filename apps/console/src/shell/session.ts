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

/**
 * Why a session that worked in this tab has ended. The server cannot say so for a withdrawn link, since it keeps no
 * trace of one.
 */
function endingOf(session: Session | undefined): string | undefined {
  if (session?.expiresAt && Date.parse(session.expiresAt) <= Date.now()) return EXPIRED;
  return session && ENDED[session.kind as keyof typeof ENDED];
}

/** Says who is signed in. It keeps polling, so that a session that has ended leaves the screen. */
export function useSession() {
  const { token, refused } = useToken();
  const mayBeSignedIn = token !== null || (Boolean(portal.hasSessions) && !refused);
  const query = useResource<Session>(mayBeSignedIn ? '/session' : null, RELAXED_MS);
  const { data, refetch } = query;

  const isOperator = data?.tenant === null;
  useEffect(() => {
    if (isOperator && token) keepAsOperator(token);
  }, [isOperator, token]);

  // This computer's clock may be wrong, so the server decides whether the link has expired, unless the server cannot be
  // reached.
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
