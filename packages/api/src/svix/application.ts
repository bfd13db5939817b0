import { type Principal, SenderError, type Tenant } from '@hookseal/sender';
import { z } from 'zod';
import { authorise } from '../core/auth.js';
import { noSuchApplication } from '../core/problem.js';
import type { Call, Services } from '../core/route.js';
import { logChange } from './audit.js';
import { refuseField } from './refusals.js';
import { fromThrottle, throttleFields, toThrottle } from './throttle.js';

export const applicationIn = z.strictObject({
  name: z.string(),
  uid: z.string().nullish(),
  metadata: z.record(z.string(), z.string()).nullish(),
  ...throttleFields,
});
type ApplicationIn = z.output<typeof applicationIn>;

export const applicationPatch = applicationIn.extend({ name: z.string().nullish() });

export const applicationOut = z.object({
  id: z.string(),
  uid: z.string().nullable(),
  name: z.string(),
  metadata: z.record(z.string(), z.string()),
  ...throttleFields,
  createdAt: z.date(),
  updatedAt: z.date(),
});

/** Every setting of a tenant, for `tenants.create()` or `tenants.update()`. What is left out takes its default. */
export const fromSvixApplication = (given: ApplicationIn) => ({
  name: given.name,
  uid: given.uid ?? null,
  metadata: given.metadata ?? {},
  rateLimit: fromThrottle(given) ?? null,
});

/** Only the settings that are given. For a setting that cannot be removed, null means "leave it as it is". */
export const fromSvixApplicationPatch = (given: z.output<typeof applicationPatch>) => ({
  name: given.name ?? undefined,
  uid: given.uid,
  metadata: given.metadata ?? undefined,
  rateLimit: fromThrottle(given),
});

export const toSvixApplication = ({ id, uid, name, metadata, rateLimit, createdAt, updatedAt }: Tenant) => ({
  id,
  uid,
  name,
  metadata,
  ...toThrottle(rateLimit),
  createdAt,
  updatedAt,
});

/** What a call holds of its application. */
export type Application = Pick<Call, 'tenant' | 'recordId'>;

export const namesOf = ({ tenant, id }: Tenant) => ({ tenant, recordId: id });

/**
 * Refuses with 404 if the call's application has been deleted. If it has not, all that the call has read so far by the
 * tenant's name was that application's, and not a later one's.
 */
export async function requireSameApplication({ internals }: Services, { recordId }: Application): Promise<void> {
  if (recordId === undefined) return;
  if ((await internals.tenants.openHolderOf(recordId))?.recordId !== recordId) throw noSuchApplication();
}

/** Gives the application that has the uid, or creates it. If several callers race, one creates it and the others get that one. */
export async function getOrCreateApplication(
  services: Services,
  principal: Principal,
  input: ApplicationIn,
): Promise<{ record: Tenant; isNew: boolean }> {
  const { sender, internals } = services;
  const existing = async () => {
    const tenant = input.uid ? await internals.tenants.tenantByAlias(input.uid.trim()) : undefined;
    return tenant === undefined ? undefined : { record: await sender.tenants.get({ tenant }), isNew: false };
  };
  try {
    return (await existing()) ?? { record: await createApplication(services, principal, input), isNew: true };
  } catch (error) {
    const winner = error instanceof SenderError && error.code === 'conflict' && (await existing());
    if (winner) return winner;
    throw error;
  }
}

/** Makes an application, and logs that. */
export async function createApplication(services: Services, principal: Principal, input: ApplicationIn) {
  authorise(principal, 'tenants:write', null);
  const record = await services.sender.tenants.create(fromSvixApplication(input));
  await logChange(services, { principal, ...namesOf(record) }, 'tenant.create', record.tenant);
  return record;
}

/**
 * For a route with `makesTenant` whose `call.tenant` is empty. Creates the application that the path names as `app`
 * from the body's `application`, and gives what the call is to hold of it.
 */
export async function ensureApplication(
  services: Services,
  principal: Principal,
  app: string,
  input: ApplicationIn | null | undefined,
): Promise<Application> {
  const found = await services.internals.tenants.openHolderOf(app);
  authorise(principal, 'anyone', found?.tenant ?? null);
  if (found !== undefined) return found;
  if (!input) throw noSuchApplication();
  if ((input.uid ?? app) !== app)
    throw refuseField('application.uid', 'must be the same as the application in the path');
  return namesOf((await getOrCreateApplication(services, principal, { ...input, uid: app })).record);
}
