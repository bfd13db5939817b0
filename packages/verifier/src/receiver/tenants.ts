import { createVerifier, type Verifier } from '../verify/create-verifier.js';
import { checkName, type ReceiverOptions, type Tenant } from './options.js';
import { ReceiverError } from './receiver-error.js';

export interface Endpoint {
  readonly verifier: Verifier;
  readonly source: string | undefined;
  readonly verifyToken: string | undefined;
}

export function createEndpoint<Request, Tx, Payload>(
  options: ReceiverOptions<Request, Tx, Payload>,
  tenant: Tenant,
): Endpoint {
  const { scheme, toleranceSeconds, now } = options;
  const verifier = createVerifier({ scheme, toleranceSeconds, now, secret: tenant.secret, keys: tenant.keys });
  return {
    verifier,
    source: options.inbox ? checkName('source', tenant.source) : tenant.source,
    verifyToken: tenant.verifyToken ?? options.verifyToken,
  };
}

/** Asks `resolve` for the request's tenant. Nothing is cached, so a revoked key stops working at once. */
export async function resolveEndpoint<Request, Tx, Payload>(
  options: ReceiverOptions<Request, Tx, Payload>,
  request: Request,
): Promise<Endpoint> {
  let tenant: Tenant | null | undefined;
  try {
    tenant = await options.resolve?.(request);
  } catch (cause) {
    throw new ReceiverError('resolve_failed', '`resolve` threw. For an unknown tenant, return undefined.', { cause });
  }
  if (!tenant) throw new ReceiverError('unknown_tenant', "`resolve` found no tenant. Check the sender's URL.");
  try {
    return createEndpoint(options, tenant);
  } catch (error) {
    throw new ReceiverError('resolve_failed', `\`resolve\` returned an unusable tenant. ${(error as Error).message}`);
  }
}
