import type * as sender from '@hookseal/sender';
import { withQuery } from '../api/request';
import type { Wire } from '../api/types';

export type Entry = Wire<sender.AuditEntry>;

/** What was done, with `%` for the target. */
export const DEEDS: Record<string, string> = {
  'endpoint.create': 'created the endpoint %',
  'endpoint.import': 'imported the endpoint %',
  'endpoint.update': 'edited the endpoint %',
  'endpoint.pause': 'paused the endpoint %',
  'endpoint.resume': 'resumed the endpoint %',
  'endpoint.disable': 'disabled the endpoint %',
  'endpoint.disable_failing': 'disabled the endpoint % because it kept failing',
  'endpoint.disable_gone': 'disabled the endpoint % because it answered 410 Gone',
  'endpoint.delete': 'deleted the endpoint %',
  'endpoint.suspend': 'suspended the endpoint %',
  'endpoint.unsuspend': 'lifted the suspension of the endpoint %',
  'endpoint.verify': 'asked to verify the endpoint %',
  'endpoint.waive_challenge': 'accepted the endpoint % without verifying it',
  'endpoint.test': 'sent a test event to %',
  'endpoint.recover': 'queued the missed events of %',
  'endpoint.reveal_headers': 'read the header values of %',
  'key.prepare': 'prepared a signing key for %',
  'key.activate': 'activated a signing key of %',
  'key.rotate': 'replaced the signing key of %',
  'key.retire': 'retired a signing key of %',
  'key.reveal': 'read the signing secret of %',
  'delivery.replay': 'replayed the delivery %',
  'delivery.cancel': 'cancelled the delivery %',
  'delivery.discard': 'discarded the dead letter %',
  'dead_letters.discard': 'discarded %',
  'replay.create': 'started the replay %',
  'replay.cancel': 'cancelled the replay %',
  'event.erase': 'erased the event %',
  'attempt.erase': 'erased the response to the attempt %',
  'event_type.put': 'saved the event type %',
  'event_type.import': 'imported into the event catalog: %',
  'event_type.delete': 'removed the event type %',
  'api_key.create': 'created the API key %',
  'api_key.revoke': 'revoked the API key %',
  'service_key.create': 'created the service key %',
  'service_key.revoke': 'revoked the service key %',
  'portal_link.create': 'created the portal link %',
  'portal_link.revoke': 'withdrew the portal link %',
  'portal_link.revoke_all': 'withdrew portal links of %',
  'tenant.create': 'created the tenant %',
  'tenant.import': 'imported the tenant %',
  'tenant.update': 'edited the tenant %',
  'tenant.suspend': 'suspended the tenant %',
  'tenant.unsuspend': 'lifted the suspension of the tenant %',
  'tenant.erase': 'erased the tenant %',
};

const SETTINGS: Record<string, string> = {
  url: 'URL',
  events: 'event types',
  allowlist: 'allowed addresses',
  scheme: 'signature format',
  newKey: 'signing key',
  oauth2: 'OAuth2',
  tls: 'certificates',
  retry: 'retries',
  batch: 'batching',
  rateLimit: 'rate limit',
  maxConcurrency: 'requests at once',
  ownLimits: 'own limits',
};

const list = new Intl.ListFormat('en-GB');

/** The words before and after an entry's target. An action that the host application defined is quoted as it is. */
export function wordsOf({ action, changed }: Entry): [string, string] {
  const deed = Object.hasOwn(DEEDS, action) ? DEEDS[action] : undefined;
  const [before = '', after = ''] = deed?.split('%') ?? [`did “${action}” to `];
  const settings = changed.map((name) => (Object.hasOwn(SETTINGS, name) ? (SETTINGS[name] as string) : name));
  return [before, settings.length > 0 ? `${after}, changing its ${list.format(settings)}.` : `${after}.`];
}

const SECTIONS: [RegExp, string][] = [
  [/^ep_\w+$/, 'endpoints'],
  [/^dlv_\w+$/, 'deliveries'],
  [/^msg_\w+$/, 'events'],
];
const LISTS = new Map([
  ['replay', ['replays']],
  ['event_type', ['catalog', 'type']],
  ['dead_letters', ['dead-letters']],
  ['api_key', ['access']],
  ['service_key', ['access']],
  ['portal_link', ['access']],
  ['tenant', ['settings']],
]);

/** The section of the console that shows the target, and the rest of the way to it. */
export function placeOf({ action, target, tenant }: Entry): [section: string, rest: string] | undefined {
  if (action === 'tenant.erase') return undefined;
  const [section, parameter] = LISTS.get(action.split('.')[0] as string) ?? [];
  if (section) return [section, parameter ? withQuery('', { [parameter]: target }) : ''];
  const paged = SECTIONS.find(([pattern]) => pattern.test(target))?.[1];
  return paged && tenant !== null ? [paged, `/${target}`] : undefined;
}
