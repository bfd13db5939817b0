import { hash } from 'node:crypto';
import { PORTAL_SCOPES, type Principal, SCOPES, TENANT_SCOPES } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import type { ApiRequest } from '../core/exchange.js';
import { Problem } from '../core/problem.js';
import { ApiError } from '../errors.js';
import { faultsOf } from './check-options.js';
import { isOwnRequest } from './cross-site.js';

const CROSS_SITE =
  "A session works only from the portal's own origin. From there or from a program, send the header X-Requested-With. From another origin, use a bearer token.";

/** Idempotency keys are scoped by this id, so it differs between users, and between one user's tenants. */
function actorOf(tenant: string | null, user: string | null) {
  const id = `usr_${hash('sha256', JSON.stringify([tenant, user])).slice(0, 32)}`;
  return { id, label: user, tenant, expiresAt: null };
}

const ofTenant = z
  .strictObject({
    tenant: fields.name,
    scopes: z.array(z.enum(TENANT_SCOPES)).default([...PORTAL_SCOPES]),
    user: fields.name.nullish(),
  })
  .transform(({ tenant, scopes, user }): Principal => ({ kind: 'session', scopes, ...actorOf(tenant, user ?? null) }));

const ofOperator = z
  .strictObject({ operator: z.literal(true), user: fields.name })
  .transform(({ user }): Principal => ({ kind: 'admin', scopes: [...SCOPES], ...actorOf(null, user) }));

/** Asks the host who is signed in. A hook that fails, or gives anything unclear, lets nobody in. */
export async function signedIn(ask: () => unknown, request: ApiRequest, publicUrl: string) {
  let session: unknown;
  try {
    session = await ask();
  } catch (cause) {
    // The error is wrapped because the API shows some kinds, such as SenderError, to the client.
    throw new ApiError('session_failed', 'The session() hook of webhookApi() threw.', { cause });
  }
  if (session === null || session === undefined) return undefined;
  const { data, error } = ('operator' in Object(session) ? ofOperator : ofTenant).safeParse(session);
  if (error) {
    const shapes = '{ tenant, scopes?, user? }, { operator: true, user } or null';
    throw new ApiError(
      'invalid_option',
      `The session() hook of webhookApi() must return ${shapes}. ${faultsOf(error)}`,
    );
  }
  if (!isOwnRequest(request, publicUrl)) throw new Problem(403, 'cross_site', CROSS_SITE);
  return data;
}
