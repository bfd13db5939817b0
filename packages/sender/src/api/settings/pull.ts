import { z } from 'zod';
import { SenderError } from '../../model/errors.js';
import { type Current, setting } from './setting.js';

/** The settings that apply only to requests that the sender makes, and so not to a pull endpoint. */
const FOR_PUSHING = [
  'url',
  'allowlist',
  'profile',
  'headers',
  'oauth2',
  'tls',
  'batch',
  'rateLimit',
  'maxConcurrency',
  'ownLimits',
] as const;

const refusal = (message: string) => new SenderError('invalid_input', message);

/** Refuses what a pull endpoint cannot have, and a change between pulling and pushing. Returns whether it pulls. */
export function checkPulling(given: Record<string, unknown>, current: Current): boolean {
  const isNew = current.seq === undefined;
  const pulls = isNew ? given.pull === true : current.is_pull === 1;
  if (given.pull !== undefined && given.pull !== pulls) {
    throw refusal('pull: an endpoint cannot be changed between pulling and pushing. Create another.');
  }
  const stray = pulls && FOR_PUSHING.find((name) => given[name] != null);
  if (stray) throw refusal(`${stray}: a pull endpoint is sent no requests, so it cannot have this. Leave it out.`);
  return pulls;
}

export const pullSetting = setting({
  fields: {
    pull: z.boolean().optional(),
  },
  columns(given, { current, scheme }) {
    if ((given.pull || current.is_pull === 1) && scheme.needsUrl) {
      throw refusal(`scheme: ${scheme.name} signs the URL, and a pull endpoint has none. Choose another.`);
    }
    return { is_pull: given.pull ? 1 : undefined };
  },
});
