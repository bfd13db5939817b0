import { createAuthenticator } from '../verify/authenticate.js';
import { parseUnverified } from '../verify/payload.js';
import { type HeaderSource, headerLookup } from '../verify/request.js';
import { windowOf } from '../verify/window.js';
import { type AnyOptions, checkName, type Tenant, type Unverified } from './options.js';
import { ReceiverError } from './receiver-error.js';
import { type Terms, termsOf } from './terms.js';

/** Whose requests these are, and how to verify them. */
interface Endpoint {
  readonly terms: Terms;
  readonly authenticate: ReturnType<typeof createAuthenticator>;
  readonly source: string | undefined;
  readonly tenant: unknown;
  readonly verifyToken: string | undefined;
}

export function createEndpoint(options: AnyOptions, terms: Terms, tenant: Tenant<unknown>): Endpoint {
  const { toleranceSeconds, maxAgeSeconds } = terms;
  return {
    terms,
    authenticate: createAuthenticator(terms.scheme, tenant, { ...windowOf(options), toleranceSeconds, maxAgeSeconds }),
    source: options.inbox ? checkName('source', tenant.source) : tenant.source,
    tenant: tenant.tenant,
    verifyToken: tenant.verifyToken ?? options.verifyToken,
  };
}

/** Asks `resolve` for the request's tenant. Nothing is cached, so a revoked key stops working at once. */
export async function resolveEndpoint(
  options: AnyOptions,
  usual: Terms,
  { request, headers }: { request: unknown; headers: HeaderSource },
  body: Uint8Array,
): Promise<Endpoint> {
  let tenant: Tenant<unknown> | null | undefined;
  try {
    tenant = await options.resolve?.(request, unverified(body, headers, usual.scheme.formField));
  } catch (cause) {
    throw new ReceiverError('resolve_failed', '`resolve` threw. For an unknown tenant, return undefined.', { cause });
  }
  if (!tenant) throw new ReceiverError('unknown_tenant', "`resolve` found no tenant. Check the sender's URL.");
  try {
    return createEndpoint(options, tenant.scheme ? termsOf(options, tenant.scheme) : usual, tenant);
  } catch (error) {
    throw new ReceiverError('resolve_failed', `\`resolve\` returned an unusable tenant. ${(error as Error).message}`);
  }
}

function unverified(body: Uint8Array, headers: HeaderSource, formField = 'payload'): Unverified {
  const lookup = headerLookup(headers);
  let parsed: { payload: unknown } | undefined;
  return {
    body,
    header: (name) => lookup(name.toLowerCase()),
    get payload() {
      parsed ??= { payload: parseUnverified(body, () => lookup('content-type'), formField) };
      return parsed.payload;
    },
  };
}
