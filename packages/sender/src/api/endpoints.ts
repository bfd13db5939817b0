import { z } from 'zod';
import type { Context } from '../context.js';
import { headersContext } from '../keys/keyring.js';
import { keyFields } from '../keys/material.js';
import { schemeNamed } from '../keys/schemes.js';
import { toStored } from '../keys/sealed-store.js';
import type { Replay } from '../model/delivery.js';
import { ENDPOINT_STATUSES, type Endpoint, type EndpointStatus } from '../model/endpoint.js';
import { SenderError } from '../model/errors.js';
import {
  eventType,
  name,
  oneOf,
  type Reference,
  recordIdIn,
  reference,
  type TenantInput,
  text,
} from '../model/fields.js';
import { deliveryId } from '../model/ids.js';
import type { KeyInput, NewKey } from '../model/key.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import {
  changeEndpoint,
  type EndpointChange,
  type EndpointRow,
  FRESH_HEALTH,
  findEndpoint,
  findLiveEndpoint,
  listEndpoints,
  toEndpoint,
} from '../store/records/endpoints.js';
import { requireOpenRecord, whileOpen } from '../store/records/open-record.js';
import { queueTest } from '../store/records/requeue.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';
import { challengeNewUrl } from './challenge.js';
import { type CreateEndpointApi, createCreateApi } from './create-endpoint.js';
import { searchEndpoints } from './endpoint-search.js';
import { columnsFor, type EndpointSettings, endpointSettings } from './endpoint-settings.js';
import { moveEndpoint, resumeAndRecover } from './endpoint-states.js';
import { buildEvent, readEvent } from './event.js';
import { perSecond } from './recovery.js';
import { changeKeys, checkKeptHeaders } from './scheme-change.js';
import { checking } from './settings/blame.js';
import { checkSelection } from './settings/routing.js';

export const endpointChanges = endpointSettings.extend({
  scheme: name.toLowerCase().optional(),
  newKey: z.strictObject(keyFields).optional(),
  headerChanges: z.record(z.string(), z.string().nullable()).optional(),
  ifVersion: z.int().min(1).optional(),
});
export const resumption = z.strictObject({
  recover: z.boolean().default(false),
  perSecond: perSecond.unwrap().optional(),
});
export const endpointList = z.strictObject({
  tenant: name,
  status: oneOf([...ENDPOINT_STATUSES, 'failing']).optional(),
  search: text(2048).optional(),
  ...pageFields,
});
export const testEvent = reference.extend({
  type: eventType.default('webhook.test'),
  data: z.unknown().optional(),
  json: z.string().optional(),
});

const update = endpointChanges
  .extend(reference.shape)
  // `headerChanges` keeps the other headers. Together with a new URL, it would send those headers to another host.
  .refine(
    (given) => !given.headerChanges || (given.headers === undefined && given.url === undefined),
    'takes headerChanges only without headers and url',
  )
  .refine(
    (given) => given.scheme || !given.newKey,
    'takes newKey only with scheme. Use keys.rotate() to change a key.',
  );
const list = endpointList.extend({ order: oneOf(['asc', 'desc']).optional() });
const resume = reference
  .extend(resumption.shape)
  .refine((given) => given.recover || given.perSecond === undefined, 'takes perSecond only with recover: true');

export interface ListEndpointsInput extends TenantInput, PageInput {
  /** `failing` gives the active ones whose last attempt failed. */
  status?: EndpointStatus | 'failing' | undefined;
  /** Words that must all be in its id, uid, description or URL. Secrets in the URL, letter case and accents are ignored. */
  search?: string | undefined;
  /** By when they were made. Default: `desc`. */
  order?: 'asc' | 'desc' | undefined;
}

export interface UpdateEndpointInput extends Reference, EndpointSettings {
  /** The name of another wire format. Only the active key carries over, and it must suit the format. */
  scheme?: string | undefined;
  /** Replaces every key at once, for a `scheme` that the active one does not suit. `{}` generates one. */
  newKey?: KeyInput | undefined;
  /** Sets these custom headers, removes those that are null, and keeps the others. Not with `headers` or `url`. */
  headerChanges?: Record<string, string | null> | undefined;
  /** The `version` that was read. If the settings have changed since, the call is a `conflict`. */
  ifVersion?: number | undefined;
}

export interface ResumeEndpointInput extends Reference {
  /** First queues what `deliveries.recover()` would. */
  recover?: boolean | undefined;
  /** With `recover`, how fast that goes out. Default: 100. */
  perSecond?: number | undefined;
}

export interface TestEndpointInput extends Reference {
  /** Default: `webhook.test`. */
  type?: string | undefined;
  /** Default: `{}`. */
  data?: unknown | undefined;
  /** Serialised `data`, in its place. */
  json?: string | undefined;
}

true satisfies Describes<ListEndpointsInput, typeof list>;
true satisfies Describes<UpdateEndpointInput, typeof update>;
true satisfies Describes<ResumeEndpointInput, typeof resume>;
true satisfies Describes<TestEndpointInput, typeof testEvent>;

/** An endpoint after a call that sets its status. */
export interface MovedEndpoint extends Endpoint {
  /** False if the endpoint was already as the call asked. */
  changed: boolean;
}

/** What `endpoints.schemes()` returns. */
export interface SchemeNames {
  /** The name of each scheme that an endpoint can have, in lower case. */
  names: string[];
  /** The scheme that a new endpoint gets if it names none. */
  default: string;
}

/** What `endpoints.update()` resolves to. */
export interface UpdatedEndpoint extends Endpoint {
  /** The signing key that `newKey` made, if it made one. Its secret is shown only here. */
  key?: NewKey;
}

/** What `endpoints.resume()` resolves to. */
export interface ResumedEndpoint extends MovedEndpoint {
  /** The replay that `recover` began, if it was asked for. */
  recovery?: Replay;
}

/** What `endpoints.test()` resolves to. */
export interface QueuedTest {
  /** The id of the test event. */
  eventId: string;
  /** The id of its one delivery. Pass it to `deliveries.get()` to see the outcome. */
  deliveryId: string;
}

export interface EndpointsApi extends CreateEndpointApi {
  /** Here and in every other call, an endpoint's `uid` or `formerId` can stand for its id. */
  get(input: Reference): Promise<Endpoint>;
  /** Newest first, unless `order` is `asc`. Deleted endpoints are listed only when asked for by `status`. */
  list(input: ListEndpointsInput): Promise<Page<Endpoint>>;
  /** The names of its custom headers, in lower case. Their values are never shown. */
  headerNames(input: Reference): Promise<string[]>;
  /** The names of the schemes that an endpoint can have. */
  schemes(): SchemeNames;
  /** Changes the settings that are given. Pending deliveries follow them. The result has a `key` if `newKey` made one. */
  update(input: UpdateEndpointInput): Promise<UpdatedEndpoint>;
  /** Stops sending. Events go on being queued. */
  pause(input: Reference): Promise<MovedEndpoint>;
  /**
   * Makes a paused or disabled endpoint active, and closes its circuit breaker. With `recover`, it first queues what
   * `deliveries.recover()` would, so that ordered events stay in order, and the result has that `recovery`.
   *
   * @example
   * await sender.endpoints.resume({ tenant: 'acme', id, recover: true, perSecond: 50 });
   */
  resume(input: ResumeEndpointInput): Promise<ResumedEndpoint>;
  /**
   * Stops queueing events for the endpoint, and dead-letters its pending deliveries. `deliveries.recover()` later queues
   * both kinds.
   */
  disable(input: Reference): Promise<MovedEndpoint>;
  /** Cancels what is pending, and erases its keys and headers. Its history stays. */
  delete(input: Reference): Promise<MovedEndpoint>;
  /** Queues one attempt of an event for this endpoint alone, whatever its filters. Its envelope has `"test":true`. */
  test(input: TestEndpointInput): Promise<QueuedTest>;
}

const openHeaders = ({ keyring }: Context, { id, headers }: EndpointRow): Record<string, string> =>
  headers ? JSON.parse(keyring.open(headers, headersContext(id))) : {};

/** An endpoint's custom headers, with some set and those that are null removed. Letter case is ignored in names. */
function changeHeaders(
  context: Context,
  row: EndpointRow,
  changes: Record<string, string | null>,
): Record<string, string> {
  const named = new Set(Object.keys(changes).map((name) => name.trim().toLowerCase()));
  const kept = Object.entries(openHeaders(context, row)).filter(([name]) => !named.has(name));
  const set = Object.entries(changes).filter((change): change is [string, string] => change[1] !== null);
  return Object.fromEntries([...kept, ...set]);
}

/** A change to one of these can mend a failing endpoint. */
const MENDING = ['url', 'allowlist', 'profile', 'headers', 'credentials', 'scheme'] as const;

function requireVersion({ settings_version: version }: EndpointRow, expected: number | undefined): void {
  if (expected === undefined || expected === version) return;
  const message = `The endpoint has been changed, and is at version ${version}, not ${expected}. Read it again.`;
  throw new SenderError('conflict', message, { issues: [{ path: ['ifVersion'], message }] });
}

/**
 * The columns to write for new settings, or nothing if they equal the current ones. A secret that is given again always
 * counts as a change, because it is encrypted afresh. So the result never confirms a guess at a secret.
 */
function revised(before: EndpointRow, columns: EndpointChange): EndpointChange | undefined {
  const differs = (name: keyof EndpointChange) => name in columns && columns[name] !== before[name];
  if (!(Object.keys(columns) as (keyof EndpointChange)[]).some(differs)) return undefined;
  return { ...columns, ...(MENDING.some(differs) && FRESH_HEALTH), settings_version: before.settings_version + 1 };
}

export function createEndpointsApi(context: Context): EndpointsApi {
  const { store, settings, schemes, signals, link } = context;
  const { database } = store;

  const show = (row: EndpointRow) => toEndpoint(row, settings.now());
  const showMoved = ({ row, changed }: { row: EndpointRow; changed: boolean }) => ({ ...show(row), changed });
  const moveTo = (status: EndpointStatus, what: string) => async (input: Reference) =>
    showMoved(
      await moveEndpoint(
        context,
        { ...parse(reference, input, 'invalid_input', what), recordId: recordIdIn(input) },
        status,
      ),
    );

  return {
    ...createCreateApi(context),

    async get(input) {
      const request = parse(reference, input, 'invalid_input', 'endpoints.get()');
      return show(await database.read((sql) => findEndpoint(sql, request)));
    },

    async list(input) {
      const request = parse(list, input, 'invalid_input', 'endpoints.list()');
      if (request.search) return searchEndpoints(context, request, request.search);
      return database.read((sql) => listEndpoints(sql, request, settings.now()));
    },

    schemes: () => ({ names: [...schemes.keys()], default: context.defaultScheme }),

    async headerNames(input) {
      const request = parse(reference, input, 'invalid_input', 'endpoints.headerNames()');
      return Object.keys(openHeaders(context, await database.read((sql) => findEndpoint(sql, request)))).sort();
    },

    async update(input) {
      const given = parse(update, input, 'invalid_input', 'endpoints.update()');
      const { row, isMoved, keys, key } = await writeEndpoints(database, function* (sql) {
        yield* requireOpenRecord(sql, recordIdIn(input));
        const [before, now] = [yield* findLiveEndpoint(sql, given), settings.now()];
        requireVersion(before, given.ifVersion);
        const { scheme: named = before.scheme, newKey } = given;
        const isNew = named !== before.scheme;
        const scheme = checking(['scheme'], given, () =>
          schemeNamed(schemes, named, isNew ? 'invalid_input' : 'invalid_option'),
        );
        if (isNew && given.headers === undefined)
          checking(['scheme'], given, () => checkKeptHeaders(context, before, scheme));
        const headers = given.headerChanges ? changeHeaders(context, before, given.headerChanges) : given.headers;
        const columns = columnsFor(context, { ...given, headers }, before, scheme);
        yield* checkSelection(sql, context, before, { ...before, ...columns });
        const change = revised(before, { ...columns, scheme: named });
        const row = yield* changeEndpoint(sql, before, change ?? {}, now);
        const rekeyed =
          isNew || newKey ? yield* changeKeys(sql, context, row, scheme, newKey) : { keys: [], key: undefined };
        return { row, isMoved: row.url !== before.url, ...rekeyed };
      });
      link.changed(row.seq);
      for (const { id, state } of keys)
        signals.emit('keyChanged', { tenant: row.tenant, endpointId: row.id, keyId: id, state });
      return { ...show(isMoved ? await challengeNewUrl(context, row) : row), ...(key && { key }) };
    },

    pause: moveTo('paused', 'endpoints.pause()'),
    async resume(input) {
      const { recover, perSecond: rate, ...given } = parse(resume, input, 'invalid_input', 'endpoints.resume()');
      const named = { ...given, recordId: recordIdIn(input) };
      if (!recover) return showMoved(await moveEndpoint(context, named, 'active'));
      const { row, recovery } = await resumeAndRecover(context, named, perSecond.parse(rate));
      return { ...show(row), changed: true, recovery };
    },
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
      } = parse(testEvent, input, 'invalid_input', what);
      const event = buildEvent(readEvent({ tenant, type, data, json }, what), what, settings.now(), true);
      const stored = await toStored(context, event);
      const endpoint = await database.write(
        whileOpen(recordIdIn(input), (sql) => queueTest(sql, { tenant, id }, stored)),
      );
      link.changed(endpoint);
      return { eventId: event.id, deliveryId: deliveryId(event.id, endpoint) };
    },
  };
}
