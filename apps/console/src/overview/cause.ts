import { inWords } from '../deliveries/reasons';
import type { RecentFailure, Trouble } from './types';

const MEANINGS: Record<number, string> = {
  401: 'it did not accept the signature or credentials',
  403: 'it refused access',
  404: 'there is nothing at this URL',
  405: 'it does not take POST here',
  408: 'it timed out',
  410: 'this URL is gone',
  413: 'the event is too large for it',
  429: 'it asks for fewer requests',
  502: 'its gateway could not reach it',
  503: 'it is unavailable',
  504: 'its gateway timed out',
};

function meaningOf(status: number): string {
  if (status < 400) return 'a redirect, which is never followed';
  return MEANINGS[status] ?? (status < 500 ? 'it rejected the event' : 'an error on its side');
}

function failureOf({ status, error }: Pick<RecentFailure, 'status' | 'error'>): string {
  if (error) return error.message || `${inWords(error.code)}.`;
  return `The receiver answered ${status}: ${meaningOf(status ?? 0)}.`;
}

/** Why an endpoint is not getting its events. */
export function causeOf({ kind, endpoint, recentFailure }: Trouble): string {
  const failure = recentFailure ? failureOf(recentFailure) : '';
  if (kind === 'failing') return failure || 'Its latest attempts failed.';
  if (kind === 'paused') return 'Nothing is sent until it is resumed.';
  if (kind === 'unverified')
    return `Its URL has yet to confirm that it wants events. ${endpoint?.verification?.error ?? ''}`;
  if (kind === 'suspended') {
    const { scope, reason } = endpoint?.suspension ?? {};
    const what = scope === 'tenant' ? 'every endpoint of this account' : 'it';
    return `The operator suspended ${what}.${reason ? ` Reason: ${reason}` : ''}`;
  }
  if (endpoint?.disabledReason === 'manual') return 'Someone disabled it.';
  if (endpoint?.disabledReason === 'failing') return `It kept failing. ${failure}`;
  if (endpoint?.disabledReason === 'gone') return failureOf({ status: 410, error: null });
  return failure || 'Nothing is sent until it is resumed.';
}
