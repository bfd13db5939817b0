import type { Attempt, Delivery } from '../api/types';

type Code = NonNullable<Delivery['reason']> | NonNullable<Attempt['error']>['code'];

/** For each code, what happened and what to do about it. The advice names no button, because a read-only viewer has none. */
const WORDING: Record<Code, [what: string, next: string]> = {
  attempts_exhausted: ['Every attempt failed', 'Once the receiver is fixed, it can be replayed.'],
  rejected: [
    'The receiver refused it',
    'Its response may say why. Once the receiver accepts such events, it can be replayed.',
  ],
  endpoint_gone: [
    'The receiver said that the URL is gone',
    'HTTP 410 disables an endpoint. It needs a working URL, and to be resumed.',
  ],
  endpoint_disabled: ['The endpoint was disabled', 'When it is resumed, what it missed can be sent.'],
  endpoint_deleted: ['The endpoint was deleted', 'This delivery can no longer be sent.'],
  expired: ['It waited too long to be sent', 'Once the endpoint works again, it can be replayed.'],
  unsendable: [
    'The request could not be made',
    'The endpoint’s signature scheme and headers need checking. Then it can be replayed.',
  ],
  transform_failed: ['The transform failed', 'Once the endpoint’s transform handles this event, it can be replayed.'],
  cancelled: ['Someone cancelled it', 'A replay sends it after all.'],
  discarded: ['Someone discarded this dead letter', 'A replay sends it after all, if its endpoint still exists.'],
  payload_erased: ['Its payload was erased', 'It can only be sent again as a new event.'],
  payload_expired: ['Its payload was too old to keep', 'It can only be sent again as a new event.'],
  shutdown: ['The sender stopped during the request', 'That costs no attempt. It is sent again.'],
  lease_expired: ['The sender was interrupted', 'That costs no attempt. It is sent again.'],
  displaced: [
    'Slow to answer, so it made way for others',
    'That costs no attempt. A receiver should answer first, and work afterwards.',
  ],
  key_unavailable: ['The sender cannot read its keys', 'The operator needs to restore the master key.'],
  rate_limited: ['A rate limit was reached', 'It goes when the limit allows.'],
  limiter_unavailable: ['The sender cannot check its rate limits', 'The operator needs to restore the rate limiter.'],
  egress_refused: [
    'The address is not allowed',
    'The endpoint needs a public HTTPS URL, or the operator’s permission for this one.',
  ],
  dns_failed: ['The host name was not found', 'Check the URL’s spelling, and the name’s DNS records.'],
  connect_failed: ['Could not connect', 'Check that the receiver is running, and that no firewall blocks it.'],
  tls_failed: [
    'The secure connection failed',
    'Check that the certificate is current, has its full chain, and is for this host.',
  ],
  timeout: ['No answer in time', 'The receiver should answer at once, and do slow work afterwards.'],
  connection_lost: ['The connection broke', 'Look for a crash or a restart in the receiver’s log, or in its proxy’s.'],
  invalid_response: ['The answer was not HTTP', 'Check that the URL’s host and port are those of a web server.'],
  aborted: ['The request was cut short', 'Nothing needs changing at the receiver.'],
  token_failed: ['No OAuth2 token could be had', 'Check the endpoint’s token URL, client id and secret.'],
  not_acknowledged: [
    'Read, but not acknowledged',
    'The reader should acknowledge each event before its time runs out.',
  ],
};

/** A delivery's reason or an attempt's error in words. */
export const inWords = (code: Code) => WORDING[code][0];
export const nextStep = (code: Code) => WORDING[code][1];

/** What to do about a status that is no success. */
export function nextStepAfter(status: number): string {
  if (status < 400) return 'Redirects are not followed. The endpoint needs the final URL.';
  if (status === 401 || status === 403)
    return 'The receiver refused the sender. Check its signing secret, and any credentials that it needs.';
  if (status === 404 || status === 405) return 'Nothing takes a POST at this URL. Check its path.';
  if (status === 410) return nextStep('endpoint_gone');
  if (status === 413) return 'The body is larger than the receiver accepts. Raise its limit.';
  if (status === 429) return 'The receiver asked for fewer requests. A rate limit on the endpoint can prevent that.';
  return `The receiver ${status < 500 ? 'refused this event' : 'failed'}. Its response or its own log should say why.`;
}
