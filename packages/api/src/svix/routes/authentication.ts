import { apiKeyIdOf, fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { Problem } from '../../core/problem.js';
import { type Call, type Route, route, type Services, sameTenant } from '../../core/route.js';
import { name } from '../../v1/fields.js';
import { applicationIn, ensureApplication } from '../application.js';
import { logChange } from '../audit.js';
import { capabilities, scopesFor } from '../capabilities.js';

const WEEK_SECONDS = 7 * fields.DAY_SECONDS;

const portalAccessIn = z.strictObject({
  application: applicationIn.nullish(),
  expiry: z.int().min(1).max(WEEK_SECONDS).nullish(),
  readOnly: z.boolean().nullish(),
  capabilities: capabilities.nullish(),
  featureFlags: z
    .array(z.string())
    .max(0, 'are not supported: a hidden event type is hidden from every link')
    .nullish(),
  sessionId: name.nullish(),
});

const ofApp = z.strictObject({ app: name });
const linking = {
  method: 'post',
  access: 'portal:write',
  params: ofApp,
  response: z.object({ url: z.string(), token: z.string() }),
} as const;
const ending = { method: 'post', status: 204, response: z.void() } as const;

async function createLink(
  call: Call<z.output<typeof ofApp>>,
  given: z.output<typeof portalAccessIn>,
  services: Services,
) {
  const { principal, params, request } = call;
  const wanted = scopesFor(given);
  const scopes = wanted.filter((scope) => principal.scopes.includes(scope));
  if (scopes.length === 0 || (given.capabilities && scopes.length < wanted.length)) {
    const detail = `A link may do no more than its maker. Use a key that also has ${wanted.join(', ')}.`;
    throw new Problem(403, 'forbidden', detail);
  }
  // The tenant is set on the call so that the answer stored for its Idempotency-Key is erased with that tenant.
  if (!call.tenant) Object.assign(call, await ensureApplication(services, principal, params.app, given.application));
  const { id, token } = await services.sender.portalLinks.create({
    ...sameTenant(call),
    scopes,
    label: given.sessionId,
    expiresInSeconds: given.expiry ?? WEEK_SECONDS,
    apiKeyId: apiKeyIdOf(principal),
  });
  await logChange(services, call, 'portal_link.create', id);
  return { url: `${services.publicUrl(request)}/#token=${token}`, token };
}

export const authenticationRoutes: Route[] = [
  route({
    ...linking,
    name: 'svixAppPortalAccess',
    summary: "Create a link to an application's portal",
    path: '/auth/app-portal-access/{app}',
    makesTenant: true,
    body: portalAccessIn,
    handle: (call, services) => createLink(call, call.body, services),
  }),
  route({
    ...linking,
    name: 'svixDashboardAccess',
    summary: 'The older form of app-portal-access, which has no settings',
    path: '/auth/dashboard-access/{app}',
    handle: (call, services) => createLink(call, {}, services),
  }),
  route({
    ...ending,
    name: 'svixLogout',
    summary: 'End the portal link that makes this request',
    path: '/auth/logout',
    access: 'anyone',
    // Logging out revokes the token, so a repeat could not sign in, and no answer needs to be stored for one.
    ownsIdempotency: true,
    async handle({ principal }, services) {
      const { kind, tenant, id } = principal;
      if (kind !== 'portal' || tenant === null || id === null) {
        throw new Problem(403, 'forbidden', "Only a portal link's token can log out. Revoke a key instead.");
      }
      await services.sender.portalLinks.revoke({ tenant, id });
      await logChange(
        services,
        { principal, tenant, recordId: fields.recordIdIn(principal) },
        'portal_link.revoke',
        id,
      );
    },
  }),
  route({
    ...ending,
    name: 'svixExpireAll',
    summary: "End all of an application's portal links, or those of some sessions",
    path: '/auth/app/{app}/expire-all',
    access: 'portal:write',
    body: z.strictObject({
      expiry: z.int().min(0).nullish(),
      sessionIds: z.array(name).nullish(),
    }),
    audit: { action: 'portal_link.revoke_all', target: (_, { tenant }) => tenant },
    handle: ({ tenant, recordId, body: { expiry, sessionIds } }, { sender }) =>
      sender.portalLinks.revokeAll({
        ...sameTenant({ tenant, recordId }),
        labels: sessionIds?.length ? sessionIds : undefined,
        // No portal link lasts longer than a week.
        afterSeconds: Math.min(expiry ?? 0, WEEK_SECONDS),
      }),
  }),
];
