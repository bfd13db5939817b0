import { type Endpoint, SenderError } from '@hookseal/sender';
import { Problem } from '../core/problem.js';
import { type Services, sameTenant } from '../core/route.js';
import { asTenant } from '../v1/operator-settings.js';
import { type Application, requireSameApplication } from './application.js';
import { type Doer, logChange } from './audit.js';
import { type EndpointIn, fromSvixEndpoint, type fromSvixEndpointPatch } from './endpoint.js';

/** Finds an endpoint as Svix's clients expect: a deleted one is not found, and the letter case of a uid matters. */
export async function findEndpoint(services: Services, app: Application, id: string): Promise<Endpoint | undefined> {
  try {
    const endpoint = await services.sender.endpoints.get({ tenant: app.tenant, id });
    await requireSameApplication(services, app);
    const isOtherUid = endpoint.uid !== id && endpoint.uid?.toLowerCase() === id.toLowerCase();
    return endpoint.status === 'deleted' || isOtherUid ? undefined : endpoint;
  } catch (error) {
    if (error instanceof SenderError && error.code === 'not_found') return undefined;
    throw error;
  }
}

/** Finds an endpoint, or refuses with 404. Use its `id` in later calls, since its uid can be given to another endpoint meanwhile. */
export async function requireEndpoint(services: Services, app: Application, id: string): Promise<Endpoint> {
  const endpoint = await findEndpoint(services, app, id);
  if (!endpoint) throw new Problem(404, 'not_found', 'The application has no endpoint with that id or uid.');
  return endpoint;
}

export async function createEndpoint(services: Services, doer: Doer, given: EndpointIn): Promise<Endpoint> {
  const { endpoint } = await services.sender.endpoints.create({ ...fromSvixEndpoint(given), ...sameTenant(doer) });
  await logChange(services, doer, 'endpoint.create', endpoint.id);
  return endpoint;
}

const parseUrl = (url = '') => URL.parse(url) ?? undefined;

/**
 * Svix keeps custom headers when the URL moves to another origin. That reveals them to the new host, so the caller
 * needs `secrets:read`.
 */
async function headersToCarry({ internals }: Services, { principal }: Doer, current: Endpoint, url?: string) {
  const next = parseUrl(url);
  if (!current.hasHeaders || !next || next.origin === new URL(current.url).origin) return;
  if (principal.scopes.includes('secrets:read')) {
    return internals.reveal.headers({ tenant: current.tenant, id: current.id });
  }
  throw new Problem(
    403,
    'forbidden',
    'Moving an endpoint with custom headers to another host takes the scope secrets:read. Or remove its headers first.',
  );
}

/** Changes the settings, and then the status. A paused endpoint is not disabled, so `disabled: false` leaves it paused. */
export async function changeEndpoint(
  services: Services,
  doer: Doer,
  current: Endpoint,
  settings: ReturnType<typeof fromSvixEndpointPatch>,
  disabled: boolean | null | undefined,
): Promise<Endpoint> {
  const { endpoints } = services.sender;
  const reference = { tenant: current.tenant, id: current.id };
  // A PUT repeats the URL as its caller spells it, which may differ from the stored form. The same URL must not count as a change.
  const wanted = { ...settings, url: parseUrl(settings.url)?.href === current.url ? undefined : settings.url };
  const allowed = doer.principal.kind === 'admin' ? wanted : asTenant(wanted, current);
  const headers = await headersToCarry(services, doer, current, allowed.url);
  const updated = await endpoints.update({ ...allowed, headers, ...reference });
  if (updated.version !== current.version) await logChange(services, doer, 'endpoint.update', current.id);
  if (disabled == null || disabled === (updated.status === 'disabled')) return updated;
  const verb = disabled ? 'disable' : 'resume';
  const moved = await endpoints[verb](reference);
  await logChange(services, doer, `endpoint.${verb}`, current.id);
  return moved;
}
