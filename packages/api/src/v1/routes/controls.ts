import { z } from 'zod';
import { route } from '../../core/route.js';
import { ofObject, ofTenant } from '../fields.js';
import { endpoint, tenantStanding } from '../resources/endpoint.js';

const reason = z.strictObject({ reason: z.string().describe('One line of up to 500 characters. The tenant sees it.') });

const ENDPOINT = '/tenants/{tenant}/endpoints/{id}';
const ofEndpoint = { params: ofObject, response: endpoint };
const tenantSuspension = { path: '/tenants/{tenant}/suspension', params: ofTenant, response: tenantStanding };

/** The path may name the endpoint by its uid, but a uid can later be given to another endpoint. */
export const endpointAudit = (verb: string) => ({ action: `endpoint.${verb}`, target: ({ id }: { id: string }) => id });
const tenantAudit = (verb: string) => ({
  action: `tenant.${verb}`,
  target: ({ tenant }: { tenant: string }) => tenant,
});

export const controlsRoutes = [
  route({
    ...ofEndpoint,
    name: 'suspendEndpoint',
    summary: 'Stop sending to an endpoint, in a way that its tenant cannot undo. Events go on being queued',
    method: 'put',
    path: `${ENDPOINT}/suspension`,
    access: 'admin',
    body: reason,
    audit: endpointAudit('suspend'),
    handle: ({ params, body }, { sender }) => sender.endpoints.suspend({ ...body, ...params }),
  }),
  route({
    ...ofEndpoint,
    name: 'unsuspendEndpoint',
    summary: "Lift an endpoint's suspension",
    method: 'delete',
    path: `${ENDPOINT}/suspension`,
    access: 'admin',
    audit: endpointAudit('unsuspend'),
    handle: ({ params }, { sender }) => sender.endpoints.unsuspend(params),
  }),
  route({
    ...ofEndpoint,
    name: 'verifyEndpoint',
    summary: 'Challenge the URL again, if it has yet to pass. The result is in verification',
    method: 'post',
    path: `${ENDPOINT}/verify`,
    access: 'endpoints:write',
    audit: endpointAudit('verify'),
    handle: ({ params }, { sender }) => sender.endpoints.verify(params),
  }),
  route({
    ...ofEndpoint,
    name: 'waiveChallenge',
    summary: "Accept an endpoint's present URL with no challenge",
    method: 'post',
    path: `${ENDPOINT}/waive-challenge`,
    access: 'admin',
    audit: endpointAudit('waive_challenge'),
    handle: ({ params }, { sender }) => sender.endpoints.waiveChallenge(params),
  }),
  route({
    ...tenantSuspension,
    name: 'getTenantStanding',
    summary: 'Say whether a tenant is suspended, and why',
    method: 'get',
    access: 'endpoints:read',
    handle: ({ params }, { sender }) => sender.tenants.standing(params),
  }),
  route({
    ...tenantSuspension,
    name: 'suspendTenant',
    summary: "Suspend all of a tenant's endpoints, and those that it creates later",
    method: 'put',
    access: 'admin',
    body: reason,
    audit: tenantAudit('suspend'),
    handle: ({ params, body }, { sender }) => sender.tenants.suspend({ ...body, ...params }),
  }),
  route({
    ...tenantSuspension,
    name: 'unsuspendTenant',
    summary: "Lift a tenant's suspension",
    method: 'delete',
    access: 'admin',
    audit: tenantAudit('unsuspend'),
    handle: ({ params }, { sender }) => sender.tenants.unsuspend(params),
  }),
];
