import { z } from 'zod';
import { type ClaimKey, createKeyClaimer } from '../access/answers.js';
import { createBearers } from '../access/bearers.js';
import { createEndings, type FindEnding } from '../access/endings.js';
import { hashToken, newRecordId, newToken } from '../access/tokens.js';
import type { Context } from '../context.js';
import { notFound, SenderError } from '../model/errors.js';
import {
  DAY_SECONDS,
  id,
  name,
  oneOf,
  type Reference,
  recordIdIn,
  reference,
  type TenantInput,
  text,
} from '../model/fields.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import {
  type ApiKey,
  PORTAL_SCOPES,
  type PortalLink,
  type Principal,
  SCOPES,
  type Scope,
  SERVICE_SCOPES,
} from '../model/principal.js';
import * as stored from '../store/records/access.js';
import { unlessErased } from '../store/records/open-record.js';
import { pruneAccess } from '../store/retention.js';
import { type AuditApi, createAuditApi } from './audit.js';

export interface NewApiKey {
  /** Null makes a service key, which reaches every tenant. */
  tenant: string | null;
  /** Tells people what the key is for. */
  name: string;
  /** What the key may do. */
  scopes: readonly Scope[];
}

export interface ListApiKeysInput extends PageInput {
  /** Null lists the service keys. */
  tenant: string | null;
}

export interface ApiKeyReference {
  /** Null for a service key. */
  tenant: string | null;
  /** The API key's id, which is not its token. */
  id: string;
}

export interface ListPortalLinksInput extends TenantInput, PageInput {}

export interface NewPortalLink {
  /** The tenant whose portal the link opens. */
  tenant: string;
  /** Names its user in the audit log. */
  label?: string | null;
  /** Default: all that a link can have, and that its key has. */
  scopes?: readonly Scope[];
  /** Default 3600, and at most 7 days. */
  expiresInSeconds?: number;
  /** An API key. The link stops working when that key is revoked. */
  apiKeyId?: string | null;
}

export interface PortalLinksToRevoke {
  /** The tenant whose links are revoked. */
  tenant: string;
  /** Default: all of the tenant's links. */
  labels?: readonly string[];
  /** How long the links go on working, though never past their own expiry. Default: 0. */
  afterSeconds?: number;
}

/** What `apiKeys.create()` resolves to. */
export interface CreatedApiKey {
  /** The key, as `apiKeys.list()` shows it. */
  apiKey: ApiKey;
  /** The bearer token. It is given only here, since only its hash is kept. */
  token: string;
}

/** What `portalLinks.create()` resolves to. */
export interface CreatedPortalLink extends PortalLink {
  /** The bearer token. It is given only here, since only its hash is kept. */
  token: string;
}

export interface AccessApi {
  apiKeys: {
    /** Makes an API key. The result is the only place where its token is shown. */
    create(input: NewApiKey): Promise<CreatedApiKey>;
    /** Newest first, with the revoked ones. `tenant: null` lists the service keys. */
    list(input: ListApiKeysInput): Promise<Page<ApiKey>>;
    /** From its next request on, no process accepts the key or a link that it made. */
    revoke(input: ApiKeyReference): Promise<ApiKey>;
  };
  portalLinks: {
    /** Makes a link to a tenant's portal. The result is the only place where its token is shown. */
    create(input: NewPortalLink): Promise<CreatedPortalLink>;
    /** The links that still work, newest first. */
    list(input: ListPortalLinksInput): Promise<Page<PortalLink>>;
    get(input: Reference): Promise<PortalLink>;
    revoke(input: Reference): Promise<PortalLink>;
    /** All of a tenant's links, or those with these labels, end now or after `afterSeconds`. */
    revokeAll(input: PortalLinksToRevoke): Promise<void>;
  };
  audit: AuditApi;
}

export interface AccessInternals {
  /** Who bears an API key's or a portal link's token. */
  bearerOf(token: string): Promise<Principal | undefined>;
  /** Says why a token that `bearerOf` has refused no longer works. */
  endingOf: FindEnding;
  claimKey: ClaimKey;
  /** Removes old access records. It is for a process that does not deliver, and so runs no background cleanup. */
  prune(signal: AbortSignal): Promise<void>;
}

const MAX_LINK_SECONDS = 7 * DAY_SECONDS;

const someOf = (allowed: readonly [Scope, ...Scope[]]) =>
  z
    .array(oneOf(allowed))
    .min(1, 'must hold at least one scope')
    .max(100)
    .transform((scopes) => [...new Set(scopes)]);
const isServiceScope = (scope: Scope) => (SERVICE_SCOPES as readonly Scope[]).includes(scope);

const owner = name.nullable();
const inputs = {
  newKey: z
    .strictObject({ tenant: owner, name, scopes: someOf(SCOPES) })
    .refine(({ tenant, scopes }) => tenant === null || !scopes.some(isServiceScope), {
      path: ['scopes'],
      error: `only a service key can have ${SERVICE_SCOPES.join(', ')}`,
    }),
  keys: z.strictObject({ tenant: owner, ...pageFields }),
  key: z.strictObject({ tenant: owner, id }),
  newLink: z.strictObject({
    tenant: name,
    label: text(255).nullish(),
    scopes: someOf(PORTAL_SCOPES).optional(),
    expiresInSeconds: z.int().min(1).max(MAX_LINK_SECONDS).default(3600),
    apiKeyId: id.nullish(),
  }),
  links: z.strictObject({ tenant: name, ...pageFields }),
  linksToRevoke: z.strictObject({
    tenant: name,
    labels: z.array(text(255)).max(1000).optional(),
    afterSeconds: z.int().min(0).max(MAX_LINK_SECONDS).default(0),
  }),
};

true satisfies Describes<NewApiKey, typeof inputs.newKey>;
true satisfies Describes<ListApiKeysInput, typeof inputs.keys>;
true satisfies Describes<ApiKeyReference, typeof inputs.key>;
true satisfies Describes<NewPortalLink, typeof inputs.newLink>;
true satisfies Describes<ListPortalLinksInput, typeof inputs.links>;
true satisfies Describes<PortalLinksToRevoke, typeof inputs.linksToRevoke>;

export function createAccessApi(context: Context): AccessApi & { internals: AccessInternals } {
  const { database } = context.store;
  const now = () => Math.floor(context.settings.now());

  /** A link may do no more than the key that makes it. */
  async function scopesOfLink({ tenant, apiKeyId, scopes }: z.output<typeof inputs.newLink>): Promise<Scope[]> {
    if (!apiKeyId) return scopes ?? [...PORTAL_SCOPES];
    const key = await database.read((sql) => stored.findLiveKey(sql, tenant, apiKeyId));
    if (!key) throw new SenderError('not_found', 'No API key with that id reaches this tenant, or it is revoked.');
    const held: Scope[] = JSON.parse(key.scopes);
    const granted = (scopes ?? PORTAL_SCOPES).filter((scope) => held.includes(scope));
    if (granted.length > 0) return granted;
    const wanted = (scopes ?? PORTAL_SCOPES).join(', ');
    throw new SenderError('invalid_input', `A link may do no more than its key. Use a key that has some of ${wanted}.`);
  }

  return {
    apiKeys: {
      async create(input) {
        const { scopes, ...key } = parse(inputs.newKey, input, 'invalid_input', 'apiKeys.create()');
        const token = newToken(key.tenant === null ? 'service' : 'key');
        const values = { ...key, id: newRecordId('ak'), scopes: JSON.stringify(scopes), created_at: now() };
        const secret = { token_hash: hashToken(token), last_four: token.slice(-4) };
        const rows = await stored.insertFor(database, key.tenant, now(), (sql) =>
          stored.insertKey(sql, { ...values, ...secret }),
        );
        return { apiKey: rows.map(stored.toApiKey)[0] as ApiKey, token };
      },
      async list(input) {
        const request = parse(inputs.keys, input, 'invalid_input', 'apiKeys.list()');
        return database.read(unlessErased(recordIdIn(input), (sql) => stored.listKeys(sql, request)));
      },
      async revoke(input) {
        const { tenant, id } = parse(inputs.key, input, 'invalid_input', 'apiKeys.revoke()');
        const [row] = await stored.alone(database, (sql) => stored.revokeKey(sql, tenant, id, now()));
        if (row) return stored.toApiKey(row);
        throw tenant === null ? new SenderError('not_found', 'No service key has that id.') : notFound('API key');
      },
    },

    portalLinks: {
      async create(input) {
        const link = parse(inputs.newLink, input, 'invalid_input', 'portalLinks.create()');
        const token = newToken('portal');
        const values = {
          id: newRecordId('pl'),
          tenant: link.tenant,
          label: link.label || null,
          scopes: JSON.stringify(await scopesOfLink(link)),
          token_hash: hashToken(token),
          api_key_id: link.apiKeyId ?? null,
          expires_at: now() + link.expiresInSeconds * 1000,
        };
        return { ...stored.toPortalLink(await stored.insertLink(database, values, now(), recordIdIn(input))), token };
      },
      async list(input) {
        const request = parse(inputs.links, input, 'invalid_input', 'portalLinks.list()');
        return database.read((sql) => stored.listLinks(sql, request, now()));
      },
      async get(input) {
        const { tenant, id } = parse(reference, input, 'invalid_input', 'portalLinks.get()');
        const row = await database.read((sql) => stored.findLink(sql, tenant, id, now()));
        if (!row) throw notFound('working portal link');
        return stored.toPortalLink(row);
      },
      async revoke(input) {
        const { tenant, id } = parse(reference, input, 'invalid_input', 'portalLinks.revoke()');
        const [row] = await stored.alone(database, (sql) => stored.deleteLink(sql, tenant, id));
        if (!row) throw notFound('portal link');
        return stored.toPortalLink({ ...row, expires_at: Math.min(row.expires_at, now()) });
      },
      async revokeAll(input) {
        const request = parse(inputs.linksToRevoke, input, 'invalid_input', 'portalLinks.revokeAll()');
        const { tenant, labels, afterSeconds } = request;
        if (labels?.length === 0) return;
        const endAt = afterSeconds > 0 ? now() + afterSeconds * 1000 : undefined;
        const recordId = recordIdIn(input);
        const endSome = () =>
          stored.alone(database, (sql) => stored.endSomeLinks(sql, tenant, { labels, endAt, recordId }));
        while ((await endSome()).length === stored.ROWS_PER_STEP);
      },
    },

    audit: createAuditApi(context),

    internals: {
      bearerOf: createBearers(context),
      endingOf: createEndings(context),
      claimKey: createKeyClaimer(context),
      prune: (signal) => pruneAccess(context.store.chores, now(), signal),
    },
  };
}
