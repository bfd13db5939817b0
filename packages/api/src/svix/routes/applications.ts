import { z } from 'zod';
import { noSuchApplication } from '../../core/problem.js';
import { type Route, route, sameTenant } from '../../core/route.js';
import { name } from '../../v1/fields.js';
import {
  applicationIn,
  applicationOut,
  applicationPatch,
  createApplication,
  fromSvixApplication,
  fromSvixApplicationPatch,
  getOrCreateApplication,
  namesOf,
  toSvixApplication,
} from '../application.js';
import { logChange } from '../audit.js';
import { deleteApplication } from '../delete-application.js';
import { flag, listOf, listQuery, order, readList } from '../paging.js';
import { uidAfterPut, upserted } from '../upsert.js';

const ofApp = z.strictObject({ app: name });
const one = { path: '/app/{app}', params: ofApp };
const onlyFalse = flag.refine((given) => !given, 'is not supported. Leave it out').optional();

export const applicationRoutes: Route[] = [
  route({
    name: 'svixListApplications',
    summary: 'List applications, oldest first by default',
    method: 'get',
    path: '/app',
    access: 'tenants:read',
    query: listQuery.extend({
      order: order.default('ascending'),
      exclude_apps_with_no_endpoints: onlyFalse,
      exclude_apps_with_disabled_endpoints: onlyFalse,
      exclude_apps_with_svix_play_endpoints: onlyFalse,
    }),
    response: listOf(applicationOut),
    handle: ({ query }, { internals }) =>
      readList(
        query,
        (page) => internals.tenants.tenantRecords({ ...page, order: query.order === 'ascending' ? 'asc' : 'desc' }),
        toSvixApplication,
      ),
  }),
  route({
    ...upserted(applicationOut),
    name: 'svixCreateApplication',
    summary: 'Create an application or, with get_if_exists, get the one that has its uid',
    method: 'post',
    path: '/app',
    access: 'tenants:write',
    query: z.strictObject({ get_if_exists: flag.optional() }),
    body: applicationIn,
    async handle(call, services) {
      const { query, body, principal } = call;
      const { record, isNew } = query.get_if_exists
        ? await getOrCreateApplication(services, principal, body)
        : { record: await createApplication(services, principal, body), isNew: true };
      // The call gets its tenant so that the answer stored for its Idempotency-Key is erased with that tenant.
      Object.assign(call, namesOf(record));
      return { shown: toSvixApplication(record), isNew };
    },
  }),
  route({
    ...one,
    name: 'svixGetApplication',
    summary: 'Get an application',
    method: 'get',
    access: 'tenants:read',
    response: applicationOut,
    handle: async ({ tenant }, { sender }) => toSvixApplication(await sender.tenants.get({ tenant })),
  }),
  route({
    ...one,
    ...upserted(applicationOut),
    name: 'svixUpsertApplication',
    summary: "Replace an application's settings, or create it",
    method: 'put',
    access: 'tenants:write',
    makesTenant: true,
    body: applicationIn,
    async handle(call, services) {
      const { tenant, params, body, principal } = call;
      const { sender } = services;
      const current = tenant ? await sender.tenants.get({ tenant }) : undefined;
      const input = { ...body, uid: uidAfterPut(body.uid, params.app, current, 'app_') };
      if (!current)
        return { shown: toSvixApplication(await createApplication(services, principal, input)), isNew: true };
      const record = await sender.tenants.update({ ...fromSvixApplication(input), ...sameTenant(call) });
      await logChange(services, call, 'tenant.update', tenant);
      return { shown: toSvixApplication(record), isNew: false };
    },
  }),
  route({
    ...one,
    name: 'svixPatchApplication',
    summary: 'Change the settings that are given',
    method: 'patch',
    access: 'tenants:write',
    body: applicationPatch,
    response: applicationOut,
    audit: { action: 'tenant.update', target: (_, { tenant }) => tenant },
    handle: async (call, { sender }) =>
      toSvixApplication(await sender.tenants.update({ ...fromSvixApplicationPatch(call.body), ...sameTenant(call) })),
  }),
  route({
    ...one,
    name: 'svixDeleteApplication',
    summary: 'Erase an application, with its endpoints, messages and tokens',
    method: 'delete',
    access: 'tenants:write',
    status: 204,
    response: z.void(),
    // The usual lookup does not find an application whose deletion has begun. This lets the handler run anyway, and
    // look for it itself.
    makesTenant: true,
    async handle({ tenant, recordId, params, principal }, services) {
      const app = recordId ? { tenant, recordId } : await services.internals.tenants.holderOf(params.app);
      if (app === undefined) throw noSuchApplication();
      await deleteApplication(services, principal, app);
    },
  }),
];
