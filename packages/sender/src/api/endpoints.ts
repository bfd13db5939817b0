import { z } from 'zod';
import type { Context } from '../context.js';
import { keyFields, makeMaterial, sealKey, showKey } from '../keys/material.js';
import { schemeNamed } from '../keys/schemes.js';
import { ENDPOINT_STATUSES, type Endpoint, type EndpointStatus } from '../model/endpoint.js';
import { eventType, name, oneOf, type Reference, reference } from '../model/fields.js';
import { deliveryId, newId } from '../model/ids.js';
import type { NewKey } from '../model/key.js';
import { type Page, pageFields } from '../model/page.js';
import { parse } from '../model/parse.js';
import {
  changeEndpoint,
  findEndpoint,
  findLiveEndpoint,
  insertEndpoint,
  isSubscribed,
  listEndpoints,
  setStatus,
  toEndpoint,
} from '../store/catalog/endpoints.js';
import { insertKey, retireKeys } from '../store/catalog/keys.js';
import { queueTest } from '../store/catalog/requeue.js';
import { withdrawAll } from '../store/withdraw-all.js';
import { columnsFor, endpointSettings } from './endpoint-settings.js';
import { buildEvent, readEvent } from './event.js';

const create = endpointSettings.extend({
  tenant: name,
  url: z.string(),
  /** The wire format's name. It cannot be changed later. */
  scheme: name.toLowerCase().default('standard'),
  ...keyFields,
});
const update = endpointSettings.extend(reference.shape);
const list = z.strictObject({ tenant: name, status: oneOf(ENDPOINT_STATUSES).optional(), ...pageFields });
const test = reference.extend({
  type: eventType.default('webhook.test'),
  data: z.unknown().optional(),
  json: z.string().optional(),
});

export interface EndpointsApi {
  /**
   * Registers a URL, and makes its signing key. This is the only time that the secret is shown.
   *
   * @example
   * const { endpoint, key } = await sender.endpoints.create({ tenant: 'acme', url, events: ['order.*'] });
   */
  create(input: z.input<typeof create>): Promise<{ endpoint: Endpoint; key: NewKey }>;
  get(input: Reference): Promise<Endpoint>;
  /** Newest first. Deleted endpoints are listed only when asked for by `status`. */
  list(input: z.input<typeof list>): Promise<Page<Endpoint>>;
  /** Changes the settings that are given. Pending deliveries follow them; keys are untouched. */
  update(input: z.input<typeof update>): Promise<Endpoint>;
  /** Stops sending. Events go on being queued. */
  pause(input: Reference): Promise<Endpoint>;
  /** Makes a paused or disabled endpoint active, and closes its circuit breaker. */
  resume(input: Reference): Promise<Endpoint>;
  /** Queues nothing more, and dead-letters what is pending. `deliveries.recover()` makes up for both. */
  disable(input: Reference): Promise<Endpoint>;
  /** Cancels what is pending, and erases its keys and headers. Its history stays. */
  delete(input: Reference): Promise<Endpoint>;
  /** Queues one attempt of an event for this endpoint alone, whatever its filters. */
  test(input: z.input<typeof test>): Promise<{ eventId: string; deliveryId: string }>;
}

export function createEndpointsApi(context: Context): EndpointsApi {
  const { store, settings, keyring, schemes, signals, wake } = context;
  const { database } = store;

  const moveTo = (status: EndpointStatus, what: string) => async (input: Reference) => {
    const request = parse(reference, input, 'invalid_input', what);
    const { before, row, retired } = await database.write(function* (sql) {
      const now = settings.now();
      const before = yield* (status === 'deleted' ? findEndpoint : findLiveEndpoint)(sql, request);
      const unchanged = before.status === status && status !== 'active';
      const row = unchanged ? before : yield* setStatus(sql, before, status, now);
      return { before, row, retired: status === 'deleted' ? yield* retireKeys(sql, row.seq, now) : [] };
    });
    const notice = { tenant: row.tenant, endpointId: row.id };
    for (const { id, state } of retired) signals.emit('keyChanged', { ...notice, keyId: id, state });
    if (status === 'disabled' && before.status !== status)
      signals.emit('endpointDisabled', { ...notice, reason: 'manual' });
    if (status === 'active') wake([{ endpoint: row.seq, tenant: row.tenant }]);
    if (!isSubscribed(status)) await withdrawAll(context, row.seq, Number.POSITIVE_INFINITY);
    return toEndpoint(row);
  };

  return {
    async create(input) {
      const given = parse(create, input, 'invalid_input', 'endpoints.create()');
      const scheme = schemeNamed(schemes, given.scheme, 'invalid_input');
      const [now, tenant] = [settings.now(), given.tenant];
      const blank = { id: newId('ep'), url: '', host: '', allowlist: '[]', profile: null, headers: null };
      const columns = { description: '', events: '["*"]', ...columnsFor(context, given, blank, scheme) };
      const material = await makeMaterial(scheme, given);
      const created = await database.write(function* (sql) {
        const fixed = { tenant, scheme: given.scheme, status: 'active', created_at: now, updated_at: now } as const;
        const row = yield* insertEndpoint(sql, { ...blank, ...columns, ...fixed });
        const key = { ...sealKey(keyring, material, row, now), state: 'active', activated_at: now } as const;
        yield* insertKey(sql, key);
        return { endpoint: toEndpoint(row), key: showKey(key, material, now) };
      });
      signals.emit('keyChanged', { tenant, endpointId: blank.id, keyId: created.key.id, state: 'active' });
      return created;
    },

    async get(input) {
      const request = parse(reference, input, 'invalid_input', 'endpoints.get()');
      return toEndpoint(await database.read((sql) => findEndpoint(sql, request)));
    },

    async list(input) {
      const request = parse(list, input, 'invalid_input', 'endpoints.list()');
      return database.read((sql) => listEndpoints(sql, request));
    },

    async update(input) {
      const given = parse(update, input, 'invalid_input', 'endpoints.update()');
      return database.write(function* (sql) {
        const row = yield* findLiveEndpoint(sql, given);
        const columns = columnsFor(context, given, row, schemeNamed(schemes, row.scheme, 'invalid_option'));
        return toEndpoint(yield* changeEndpoint(sql, row, columns, settings.now()));
      });
    },

    pause: moveTo('paused', 'endpoints.pause()'),
    resume: moveTo('active', 'endpoints.resume()'),
    disable: moveTo('disabled', 'endpoints.disable()'),
    delete: moveTo('deleted', 'endpoints.delete()'),

    async test(input) {
      const what = 'endpoints.test()';
      const {
        tenant,
        id,
        type,
        json,
        data = json === undefined ? {} : undefined,
      } = parse(test, input, 'invalid_input', what);
      const event = buildEvent(readEvent({ tenant, type, data, json }, what), what, settings.now());
      const endpoint = await database.write((sql) => queueTest(sql, { tenant, id }, event));
      wake([{ endpoint, tenant }]);
      return { eventId: event.id, deliveryId: deliveryId(event.id, endpoint) };
    },
  };
}
