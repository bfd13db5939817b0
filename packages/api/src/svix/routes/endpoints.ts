import type { Endpoint } from '@hookseal/sender';
import { z } from 'zod';
import { type Call, type Route, route, type Services } from '../../core/route.js';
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
import { spellingsFor } from '../spellings.js';
import { uidAfterPut, upserted } from '../upsert.js';

const all = { path: '/app/{app}/endpoint' };
export const oneEndpoint = { path: `${all.path}/{id}`, params: z.object({ id: name }) };

const show = async (services: Services, { principal }: Pick<Call, 'principal'>, endpoint: Endpoint) =>
  toSvixEndpoint(endpoint, await spellingsFor(services, principal, [endpoint]), principal);

export const endpointRoutes: Route[] = [
  route({
    ...all,
    name: 'svixListEndpoints',
    summary: 'List endpoints, newest first by default',
    method: 'get',
    access: 'endpoints:read',
    query: listQuery.extend({ order: order.optional() }),
    response: listOf(endpointOut),
    async handle({ tenant, query, principal }, services) {
      const list = await readList(
        query,
        (page) =>
          services.sender.endpoints.list({ ...page, tenant, ...(query.order === 'ascending' && { order: 'asc' }) }),
        (endpoint) => endpoint,
      );
      const spellings = await spellingsFor(services, principal, list.data);
      return { ...list, data: list.data.map((endpoint) => toSvixEndpoint(endpoint, spellings, principal)) };
    },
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
    handle: async (call, services) => show(services, call, await createEndpoint(services, call, call.body)),
  }),
  route({
    ...oneEndpoint,
    name: 'svixGetEndpoint',
    summary: 'Get an endpoint',
    method: 'get',
    access: 'endpoints:read',
    response: endpointOut,
    handle: async (call, services) => show(services, call, await requireEndpoint(services, call, call.params.id)),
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
      const { params, body } = call;
      const current = await findEndpoint(services, call, params.id);
      const given = { ...body, uid: uidAfterPut(body.uid, params.id, current, 'ep_') };
      const endpoint = current
        ? await changeEndpoint(services, call, current, fromSvixEndpointUpdate(given), given.disabled ?? false)
        : await createEndpoint(services, call, given);
      return { shown: await show(services, call, endpoint), isNew: !current };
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
      const { params, body } = call;
      const current = await requireEndpoint(services, call, params.id);
      return show(
        services,
        call,
        await changeEndpoint(services, call, current, fromSvixEndpointPatch(body), body.disabled),
      );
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
      const { tenant, id } = await requireEndpoint(services, call, call.params.id);
      await services.sender.endpoints.delete({ tenant, id });
      await logChange(services, call, 'endpoint.delete', id);
    },
  }),
];
