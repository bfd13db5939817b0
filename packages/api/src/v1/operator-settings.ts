import { isDeepStrictEqual } from 'node:util';
import type { Endpoint } from '@hookseal/sender';
import { Problem } from '../core/problem.js';

/**
 * Only the operator may change these settings. Each overrides a policy of the sender, so a tenant who could set or
 * remove one could lift the operator's limits.
 */
const OPERATOR_SETTINGS = ['profile', 'retry', 'rateLimit', 'maxConcurrency'] as const;

type Settings = Partial<Record<(typeof OPERATOR_SETTINGS)[number] | 'url' | 'allowlist', unknown>> & {
  oauth2?: { tokenUrl: string } | null;
};

/**
 * Limits an endpoint's settings to those that a tenant may set or change. A tenant may repeat the current value of an
 * operator's setting, as a client does when it saves a whole form. Such a value is dropped, so that it cannot undo a
 * change that the operator makes meanwhile.
 */
export function asTenant<Given extends Settings>(given: Given, current?: Endpoint): Given {
  const allowed = { ...given };
  const reserved = current?.profile ? [...OPERATOR_SETTINGS, 'url' as const, 'allowlist' as const] : OPERATOR_SETTINGS;
  for (const name of reserved) {
    if (given[name] !== undefined && !isDeepStrictEqual(given[name], current?.[name] ?? null)) {
      const where = name === 'url' || name === 'allowlist' ? ' of an endpoint that has a profile' : '';
      const advice =
        name === 'rateLimit' || name === 'maxConcurrency' ? `To lower it, set ownLimits.${name}` : 'Leave it out';
      throw new Problem(403, 'forbidden', `Only the operator may change the ${name}${where}. ${advice}.`);
    }
    delete allowed[name];
  }
  const hasNewTokenUrl = given.oauth2 && given.oauth2.tokenUrl !== current?.oauth2?.tokenUrl;
  if (hasNewTokenUrl && current?.profile) {
    throw new Problem(403, 'forbidden', 'Only the operator may change the tokenUrl of an endpoint that has a profile.');
  }
  // If the operator has granted an egress profile since `current` was read, it must not apply to the new URL.
  return allowed.url === undefined && !hasNewTokenUrl ? allowed : { ...allowed, profile: null };
}
