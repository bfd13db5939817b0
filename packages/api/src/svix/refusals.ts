import { Problem } from '../core/problem.js';

/** The features that Svix's clients can call and we do not serve, each with the start of its path. The first match is used. */
const UNSUPPORTED: [path: RegExp, feature: string, instead?: string][] = [
  [/^\/app\/[^/]+\/(autoconfig|endpoint\/[^/]+\/auto-config)/, 'auto-configuration'],
  [/^\/app\/[^/]+\/destination/, 'destinations', 'Use endpoints.'],
  [/^\/app\/[^/]+\/endpoint\/[^/]+\/transformation/, 'transformations', "Set the endpoint's transform under /tenants."],
  [/^\/app\/[^/]+\/endpoint\/[^/]+\/attempt-stats/, 'attempt statistics', 'Use getStats.'],
  [/^\/app\/[^/]+\/integration/, 'integrations', 'Give the tenant an API key under /tenants.'],
  [/^\/app\/[^/]+\/(poller|polling-endpoint)/, 'polling endpoints', 'Make a pull endpoint under /tenants.'],
  [/^\/app\/[^/]+\/msg\/precheck/, 'message precheck', 'Send the message.'],
  [/^\/(auth\/)?stream/, 'streams'],
  [/^\/background-task\/?$/, 'list of background tasks', 'Get a task by its id.'],
  [/^\/connector/, 'connectors'],
  [/^\/environment/, 'environment import and export'],
  [/^\/operational-webhook/, 'operational webhooks', "Use Hookseal's notifications."],
  [/^\/stats\/usage/, 'usage statistics'],
];

const SVIX_PATH = /^\/(app|auth|background-task|event-type)(\/|$)/;

/** The status is 400. Clients would retry a 501, and take a 404 to mean that an object is gone. */
const unsupported = (feature: string, instead?: string) =>
  new Problem(400, 'not_supported', `Hookseal does not support Svix's ${feature}.${instead ? ` ${instead}` : ''}`);

/** Why a path that has no route is not served, if it is one of Svix's. */
export function refusalOf(path: string): Problem | undefined {
  const found = UNSUPPORTED.find(([pattern]) => pattern.test(path));
  if (found) return unsupported(found[1], found[2]);
  return SVIX_PATH.test(path) ? new Problem(404, 'not_found', 'No such route.') : undefined;
}

/** Refuses the paths of Svix Ingest, which are outside /api/v1. */
export const refusalOfIngest = (path: string) =>
  path.startsWith('/ingest/api/v1/') ? unsupported('Ingest', 'Receive webhooks with @hookseal/verifier.') : undefined;

/** A 422 that names a field. */
export const refuseField = (name: string, message: string) =>
  new Problem(422, 'invalid_input', `${name}: ${message}`, { issues: [{ path: name.split('.'), message }] });
