import { z } from 'zod';
import { route } from '../../core/route.js';
import { id, keyFields, line, ofObject } from '../fields.js';
import { listOf } from '../resources/common.js';
import { newKey, signingKey } from '../resources/key.js';

const KEYS = '/tenants/{tenant}/endpoints/{id}/keys';
const overlapSeconds = z
  .number()
  .optional()
  .describe('How long older keys go on signing. Default 24 h. 0 is for a leak, and ends prepared keys too.');
const newKeyFields = { ...keyFields, name: line(100).optional().describe('Tells it from other prepared keys.') };
const ownerOf = ({ id, keyId: _, ...tenant }: z.output<typeof ofObject> & { keyId?: string }) => ({
  ...tenant,
  endpointId: id,
});

const change = { method: 'post', access: 'endpoints:write' } as const;
const adding = { ...change, params: ofObject, status: 201, response: newKey } as const;
const moving = { ...change, params: ofObject.extend({ keyId: id }), response: signingKey };

export const signingKeyRoutes = [
  route({
    name: 'listKeys',
    summary: "List an endpoint's signing keys, with no secrets",
    method: 'get',
    path: KEYS,
    access: 'endpoints:read',
    params: ofObject,
    response: listOf(signingKey),
    handle: async ({ params }, { sender }) => ({ items: await sender.keys.list(ownerOf(params)) }),
  }),
  route({
    ...adding,
    name: 'prepareKey',
    summary: 'Make a key that does not sign yet',
    path: KEYS,
    body: z.strictObject(newKeyFields),
    audit: { action: 'key.prepare' },
    handle: ({ params, body, principal }, { sender }) =>
      sender.keys.prepare({ ...body, ...ownerOf(params), createdBy: principal }),
  }),
  route({
    ...adding,
    name: 'rotateKey',
    summary: 'Prepare and activate a key in one step',
    path: `${KEYS}/rotate`,
    body: z.strictObject({ ...newKeyFields, overlapSeconds }),
    audit: { action: 'key.rotate' },
    handle: ({ params, body, principal }, { sender }) =>
      sender.keys.rotate({ ...body, ...ownerOf(params), createdBy: principal }),
  }),
  route({
    ...moving,
    name: 'activateKey',
    summary: 'Start signing with a prepared key',
    path: `${KEYS}/{keyId}/activate`,
    body: z.strictObject({ overlapSeconds }),
    audit: { action: 'key.activate' },
    handle: ({ params, body }, { sender }) => sender.keys.activate({ ...body, ...ownerOf(params), id: params.keyId }),
  }),
  route({
    ...moving,
    name: 'retireKey',
    summary: 'End a pending or retiring key now',
    path: `${KEYS}/{keyId}/retire`,
    audit: { action: 'key.retire' },
    handle: ({ params }, { sender }) => sender.keys.retire({ ...ownerOf(params), id: params.keyId }),
  }),
];
