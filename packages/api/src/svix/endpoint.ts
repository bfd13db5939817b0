import type { Endpoint, Principal } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { urlFor } from '../core/shown-url.js';
import { refuseField } from './refusals.js';
import { fromThrottle, throttleFields, toThrottle } from './throttle.js';

const pairs = z.record(z.string(), z.string());
const NOT_EMPTY = 'must not be empty. Leave it out, or send null, for all';
// Only exact names are accepted, so that `*` and `order.*` do not select more here than at Svix.
const types = z.array(fields.eventType).min(1, NOT_EMPTY).nullish();

/** The body of a PUT. */
export const endpointUpdate = z.strictObject({
  url: z.string(),
  uid: z.string().nullish(),
  description: z.string().nullish(),
  /** The older name of `eventTypes`. */
  filterTypes: types,
  eventTypes: types,
  channels: z.array(z.string()).min(1, NOT_EMPTY).nullish(),
  disabled: z.boolean().nullish(),
  metadata: pairs.nullish(),
  ...throttleFields,
  version: z.literal(1, 'is not supported, other than 1. Keep a version in metadata').nullish(),
});

export const endpointIn = endpointUpdate.extend({ secret: z.string().nullish(), headers: pairs.nullish() });
export type EndpointIn = Omit<z.output<typeof endpointIn>, 'version'>;

export const endpointPatch = endpointUpdate.extend({
  url: z.string().nullish(),
  secret: z.null('is not supported in a patch. Use rotateSecret').optional(),
});
type EndpointPatch = Omit<z.output<typeof endpointPatch>, 'version' | 'secret'>;

export const endpointOut = z.object({
  id: z.string(),
  uid: z.string().nullable(),
  url: z.string(),
  description: z.string(),
  filterTypes: z.array(z.string()).nullable(),
  eventTypes: z.array(z.string()).nullable(),
  channels: z.array(z.string()).nullable(),
  disabled: z.boolean(),
  metadata: pairs,
  ...throttleFields,
  version: z.int(),
  createdAt: z.date(),
  updatedAt: z.date(),
});

/** At Svix, a secret's prefix is optional. */
export function fromSvixSecret(given: string | null | undefined): string | undefined {
  const secret = given?.trim();
  return secret === undefined || /^wh(sec|sk)_/.test(secret) ? secret : `whsec_${secret}`;
}

/** Only the settings that are given. For a setting that cannot be removed, null means "leave it as it is". */
export function fromSvixEndpointPatch(given: EndpointPatch) {
  const { eventTypes, filterTypes } = given;
  if (eventTypes && filterTypes && String([...eventTypes].sort()) !== String([...filterTypes].sort())) {
    throw refuseField('filterTypes', 'is the older name of eventTypes, and differs from it. Send one of them');
  }
  const rateLimit = fromThrottle(given);
  return {
    url: given.url ?? undefined,
    uid: given.uid,
    description: given.description ?? undefined,
    events: eventTypes === undefined && filterTypes === undefined ? undefined : (eventTypes ?? filterTypes ?? ['*']),
    channels: given.channels,
    metadata: given.metadata ?? undefined,
    // This is the tenant's own limit. It applies in addition to the operator's, and cannot raise it.
    ownLimits: rateLimit === undefined ? undefined : { rateLimit },
  };
}

/** Every setting that PUT replaces. What is left out takes its default. */
export const fromSvixEndpointUpdate = (given: EndpointIn) =>
  fromSvixEndpointPatch({
    ...given,
    uid: given.uid ?? null,
    description: given.description ?? '',
    eventTypes: given.eventTypes ?? null,
    channels: given.channels ?? null,
    metadata: given.metadata ?? {},
    throttleRate: given.throttleRate ?? null,
  });

/** The input of `endpoints.create()`, without the tenant. */
export const fromSvixEndpoint = (given: EndpointIn) => ({
  ...fromSvixEndpointUpdate(given),
  scheme: 'svix',
  status: given.disabled ? ('disabled' as const) : ('active' as const),
  secret: fromSvixSecret(given.secret),
  headers: given.headers ?? undefined,
});

/** The id by which Svix's routes show an endpoint. */
export const svixIdOf = (endpoint: { id: string; formerId?: string | null }) => endpoint.formerId ?? endpoint.id;

/** An endpoint stores its event types in lower case. `spellings` maps those to the catalog's spelling. */
export function toSvixEndpoint(
  endpoint: Endpoint,
  spellings: ReadonlyMap<string, string>,
  principal: Principal,
): z.output<typeof endpointOut> {
  const { uid, url, description, events, channels, metadata, createdAt, updatedAt } = endpoint;
  const eventTypes = events.includes('*') ? null : events.map((type) => spellings.get(type) ?? type);
  return {
    id: svixIdOf(endpoint),
    uid,
    url: urlFor(principal, url),
    description,
    filterTypes: eventTypes,
    eventTypes,
    channels: channels.length > 0 ? channels : null,
    disabled: endpoint.status === 'disabled',
    metadata,
    ...toThrottle(endpoint.ownLimits.rateLimit),
    version: 1,
    createdAt,
    updatedAt,
  };
}
