import type { WireScheme } from '@hookseal/protocol';
import { z } from 'zod';
import type { Context } from '../context.js';
import { checkCustomHeaders } from '../egress/headers.js';
import { headersContext } from '../keys/keyring.js';
import { FIXED_HEADERS } from '../model/attempt.js';
import { SenderError } from '../model/errors.js';
import type { Batching, Filter, TransformChoice } from '../model/features.js';
import {
  type EndpointRateLimit,
  endpointRateLimit,
  eventFilter,
  name,
  type RateLimit,
  type RetryPolicy,
  retryPolicy,
  text,
} from '../model/fields.js';
import type { Describes } from '../model/parse.js';
import type { EndpointChange } from '../store/records/endpoints.js';
import { batchSetting } from './settings/batch.js';
import { checking } from './settings/blame.js';
import { credentialsSetting } from './settings/credentials.js';
import { checkGivenUrl } from './settings/given-url.js';
import { namingSetting } from './settings/naming.js';
import { notifySetting } from './settings/notify.js';
import { ownLimitsSetting } from './settings/own-limits.js';
import { checkPulling, pullSetting } from './settings/pull.js';
import { routingSetting } from './settings/routing.js';
import { type Current, json, TEXT_PAIRS } from './settings/setting.js';
import { transformSetting } from './settings/transform.js';

/** In the order in which they are checked. */
const FEATURES = [
  pullSetting,
  routingSetting,
  transformSetting,
  batchSetting,
  credentialsSetting,
  notifySetting,
  namingSetting,
  ownLimitsSetting,
];

export const endpointSettings = z.strictObject({
  url: z.string().optional(),
  events: z
    .array(eventFilter)
    .min(1, "needs at least one filter; ['*'] selects every type")
    .max(500)
    .readonly()
    .optional(),
  description: text(1000).optional(),
  headers: z.custom<Record<string, string>>().meta(TEXT_PAIRS).nullish(),
  allowlist: z.array(z.string()).nullish(),
  profile: name.nullish(),
  retry: retryPolicy.partial().nullish(),
  rateLimit: endpointRateLimit.nullish(),
  maxConcurrency: z.int().min(1).max(1000).nullish(),
  ...pullSetting.fields,
  ...routingSetting.fields,
  ...transformSetting.fields,
  ...batchSetting.fields,
  ...credentialsSetting.fields,
  ...notifySetting.fields,
  ...namingSetting.fields,
  ...ownLimitsSetting.fields,
});

/** An OAuth 2.0 client, for the client credentials grant. */
export interface OAuth2Settings {
  /** It must pass the same egress rules as the endpoint's URL. */
  tokenUrl: string;
  /** The client's id at the token server. */
  clientId: string;
  /** Stored encrypted, and never shown. */
  clientSecret: string;
  /** Scopes, with spaces between them. */
  scope?: string | null | undefined;
}

/** Each is PEM text. */
export interface TlsSettings {
  /** A client certificate. It needs `key`. */
  cert?: string | Uint8Array | undefined;
  /** The certificate's private key. */
  key?: string | Uint8Array | undefined;
  /** Authorities that this endpoint alone trusts. */
  ca?: string | Uint8Array | undefined;
}

/** The limits that a tenant may set for itself. They hold beside the operator's. Null removes one. */
export interface OwnLimits {
  /** The rate limit that the tenant chooses for its endpoint. */
  rateLimit?: RateLimit | null | undefined;
  /** The most requests in flight at once. */
  maxConcurrency?: number | null | undefined;
}

/** What can be set on an endpoint, and changed later. Null removes a setting. */
export interface EndpointSettings {
  /** Where events are posted. A new endpoint needs this or `pull`. */
  url?: string | undefined;
  /** In place of `url`: the receiver fetches its events with `pull.read()`. It cannot be changed later. */
  pull?: boolean | undefined;
  /** Up to 500 filters: an exact type, a prefix such as `order.*`, or `*`. Default: every type. */
  events?: readonly string[] | undefined;
  /** It gets only events that have one of these. With none, it gets every event. */
  channels?: readonly string[] | null | undefined;
  /** It gets only events whose envelope matches, such as `{ data: { total: { $gte: 100 } } }`. */
  filter?: Filter | null | undefined;
  /** One line of up to 1,000 characters. */
  description?: string | undefined;
  /** Your own name for it, which every call takes in place of its id. Its letter case is kept, but not compared. */
  uid?: string | null | undefined;
  /** Your own text pairs, which are replaced as a whole, and never sent. */
  metadata?: Record<string, string> | null | undefined;
  /** Sent with every request. Stored encrypted, and never shown again. */
  headers?: Record<string, string> | null | undefined;
  /** Each request bears an access token that this client gets. */
  oauth2?: OAuth2Settings | null | undefined;
  /** A client certificate, and authorities to trust. Never shown again. */
  tls?: TlsSettings | null | undefined;
  /** CIDR ranges that every address of the host must be in. */
  allowlist?: readonly string[] | null | undefined;
  /** One of `egress.profiles`. It is the operator's decision: never take it from a tenant's input. */
  profile?: string | null | undefined;
  /** Reshapes each body: one of the operator's `transforms` or a preset, by name, or a Liquid template of JSON. */
  transform?: TransformChoice | null | undefined;
  /** Sends several events in one request. `{}` takes the defaults: 100 events, 512 KiB and a wait of 1 second. */
  batch?: Partial<Batching> | null | undefined;
  /** Default: the sender's `retry`. */
  retry?: Partial<RetryPolicy> | null | undefined;
  /** Default: the sender's `rateLimits.endpoint`. */
  rateLimit?: EndpointRateLimit | null | undefined;
  /** The most requests in flight at once, up to 1,000. Default: the sender's `concurrency.endpoint`. */
  maxConcurrency?: number | null | undefined;
  /** The tenant's own limits. One that is above the operator's is refused. */
  ownLimits?: OwnLimits | null | undefined;
}

true satisfies Describes<EndpointSettings, typeof endpointSettings>;

const NAMES = Object.keys(endpointSettings.shape);

type Settings = z.output<typeof endpointSettings>;

export const checkHeaders = (headers: Record<string, string>, scheme: WireScheme) =>
  checkCustomHeaders(headers, [...scheme.headerNames, ...Object.keys(FIXED_HEADERS)]);

/** Checks settings against the egress policy, and gives the columns that they change. */
export function columnsFor(context: Context, given: Settings, current: Current, scheme: WireScheme): EndpointChange {
  const { keyring, settings } = context;
  const pulls = checking(NAMES, given, () => checkPulling(given, current));
  const change: EndpointChange = {
    description: given.description,
    events: given.events && JSON.stringify([...new Set(given.events)]),
    retry: json(given.retry),
    rate_limit: json(given.rateLimit),
    max_concurrency: given.maxConcurrency,
  };

  if (!pulls && (given.url !== undefined || given.allowlist !== undefined || given.profile !== undefined)) {
    const { profile = current.profile, allowlist: ranges = JSON.parse(current.allowlist) } = given;
    const destination = { url: given.url ?? current.url, allowlist: ranges ?? [], profile: profile ?? undefined };
    const {
      url,
      host,
      allowlist = [],
    } = checking(['url', 'allowlist', 'profile'], given, () => checkGivenUrl(context, destination));
    // Otherwise whoever may edit the URL could read the write-only headers, at a server of their own.
    if (current.headers && given.headers === undefined && new URL(url).origin !== new URL(current.url).origin) {
      const message =
        "The endpoint's custom headers are not carried to another host. Give headers again with the new url, or null.";
      throw new SenderError('invalid_input', message, { issues: [{ path: ['headers'], message }] });
    }
    Object.assign(change, { url, host, profile, allowlist: JSON.stringify(allowlist) });
  }

  if (given.headers !== undefined) {
    const headers = checking(['headers'], given, () => checkHeaders(given.headers ?? {}, scheme));
    const sealed = Object.keys(headers).length > 0 && keyring.seal(JSON.stringify(headers), headersContext(current.id));
    change.headers = sealed || null;
  }
  for (const { fields, columns } of FEATURES) {
    const next = { ...current, ...defined(change) } as Current;
    // A feature's check can also refuse a change to these four general settings, so its error may have to name one of them.
    const names = [...Object.keys(fields), 'url', 'events', 'scheme', 'headers'];
    Object.assign(
      change,
      defined(checking(names, given, () => columns(given as never, { context, current, next, scheme }))),
    );
  }
  if (change.url !== undefined && change.url !== current.url) {
    change.verification = change.url && settings.challengeUrls ? 'pending' : null;
    change.verification_error = null;
  }
  return defined(change);
}

const defined = (change: EndpointChange): EndpointChange =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
