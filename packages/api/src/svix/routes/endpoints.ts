import { z } from 'zod';
import { type Route, route } from '../../core/route.js';
import { name } from '../../v1/fields.js';
import { logChange } from '../audit.js';
import { changeEndpoint, createEndpoint, findEndpoint, requireEndpoint } from '../change-endpoint.js';
import {
  endpointIn,
  endpointOut,
  endpointPatch,
  endpointUpdate,
  fromSvixEndpointPatch,
  fromSvixEndpointUpdate,
  toSvixEndpoint,
} from '../endpoint.js';
import { listOf, listQuery, order, readList } from '../paging.js';
import { uidAfterPut, upserted } from '../upsert.js';

const all = { path: '/app/{app}/endpoint' };
export const oneEndpoint = { path: `${all.path}/{id}`, params: z.object({ id: name }) };

export const endpointRoutes: Route[] = [
  route({
    ...all,
    name: 'svixListEndpoints',
    summary: 'List endpoints, newest first by default',
    method: 'get',
    access: 'endpoints:read',
    query: listQuery.extend({ order: order.optional() }),
    response: listOf(endpointOut),
    handle: ({ tenant, query }, { sender }) =>
      readList(
        query,
        (page) => sender.endpoints.list({ ...page, tenant, ...(query.order === 'ascending' && { order: 'asc' }) }),
        toSvixEndpoint,
      ),
  }),
  route({
    ...all,
    name: 'svixCreateEndpoint',
    summary: 'Create an endpoint',
    method: 'post',
    access: 'endpoints:write',
    body: endpointIn,
    status: 201,
    response: endpointOut,
    handle: async (call, services) => toSvixEndpoint(await createEndpoint(services, call, call.body)),
  }),
  route({
    ...oneEndpoint,
    name: 'svixGetEndpoint',
    summary: 'Get an endpoint',
    method: 'get',
    access: 'endpoints:read',
    response: endpointOut,
    handle: async ({ tenant, params }, services) => toSvixEndpoint(await requireEndpoint(services, tenant, params.id)),
  }),
  route({
    ...oneEndpoint,
    ...upserted(endpointOut),
    name: 'svixUpsertEndpoint',
    summary: "Replace an endpoint's settings, or create it",
    method: 'put',
    access: 'endpoints:write',
    body: endpointUpdate,
    async handle(call, services) {
      const { tenant, params, body } = call;
      const current = await findEndpoint(services, tenant, params.id);
      const given = { ...body, uid: uidAfterPut(body.uid, params.id, current, 'ep_') };
      const endpoint = current
        ? await changeEndpoint(services, call, current, fromSvixEndpointUpdate(given), given.disabled ?? false)
        : await createEndpoint(services, call, given);
      return { shown: toSvixEndpoint(endpoint), isNew: !current };
    },
  }),
  route({
    ...oneEndpoint,
    name: 'svixPatchEndpoint',
    summary: 'Change the settings that are given',
    method: 'patch',
    access: 'endpoints:write',
    body: endpointPatch,
    response: endpointOut,
    async handle(call, services) {
      const { tenant, params, body } = call;
      const current = await requireEndpoint(services, tenant, params.id);
      return toSvixEndpoint(await changeEndpoint(services, call, current, fromSvixEndpointPatch(body), body.disabled));
    },
  }),
  route({
    ...oneEndpoint,
    name: 'svixDeleteEndpoint',
    summary: 'Delete an endpoint, and cancel what is pending',
    method: 'delete',
    access: 'endpoints:write',
    status: 204,
    response: z.void(),
    async handle(call, services) {
      const { tenant, id } = await requireEndpoint(services, call.tenant, call.params.id);
      await services.sender.endpoints.delete({ tenant, id });
      await logChange(services, call, 'endpoint.delete', id);
    },
  }),
];
