// API keys and portal links. Each change is one statement, which needs no lock.
import { type Compilable, type CompiledQuery, type Insertable, sql as raw, type Selectable } from 'kysely';
import { type PageRequest, toDate, toPage } from '../../model/page.js';
import type { ApiKey, PortalLink } from '../../model/principal.js';
import { isDots } from '../../model/tenant.js';
import { all, type Database, first, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { notingTenant, requireUsableName } from './first-use.js';
import { insertIfOpen, recordClosed, recordWithId } from './open-record.js';

type KeyRow = Selectable<Tables['hookseal_api_keys']>;
type LinkRow = Selectable<Tables['hookseal_portal_links']>;

/** How many rows one commit removes or changes. */
export const ROWS_PER_STEP = 1000;

/** Runs one statement in a commit that waits for no lock, and resolves to its rows. */
export async function alone<Row>(database: Database, statement: (sql: Sql) => Compilable<Row>): Promise<Row[]> {
  return (await database.batch((sql) => [statement(sql)]))[0] as Row[];
}

/** The same for a new key or link, which may be its tenant's first use. */
export async function insertFor<Row>(
  database: Database,
  tenant: string | null,
  now: number,
  statement: (sql: Sql) => Compilable<Row>,
): Promise<Row[]> {
  if (tenant === null) return alone(database, statement);
  if (isDots(tenant)) await database.read((sql) => requireUsableName(sql, tenant));
  return (await database.batch((sql) => [statement(sql), notingTenant(sql, tenant, now)]))[0] as Row[];
}

export const toApiKey = (row: KeyRow): ApiKey => ({
  id: row.id,
  tenant: row.tenant,
  name: row.name,
  scopes: JSON.parse(row.scopes),
  lastFour: row.last_four,
  createdAt: new Date(row.created_at),
  lastUsedAt: toDate(row.last_used_at),
  revokedAt: toDate(row.revoked_at),
});

export const toPortalLink = (row: LinkRow): PortalLink => ({
  id: row.id,
  tenant: row.tenant,
  label: row.label,
  scopes: JSON.parse(row.scopes),
  apiKeyId: row.api_key_id,
  expiresAt: new Date(row.expires_at),
});

export const ofTenant = (tenant: string | null) =>
  tenant === null ? raw<boolean>`tenant is null` : raw<boolean>`tenant = ${tenant}`;
const before = (cursor: PageRequest['cursor']) =>
  raw<boolean>`seq < ${raw.lit(cursor?.[0] ?? Number.MAX_SAFE_INTEGER)}`;

function* newestFirst<Row extends { seq: number }, Item>(
  rows: { orderBy(column: 'seq', direction: 'desc'): { limit(count: number): Compilable<Row> } },
  limit: number,
  toItem: (row: Row) => Item,
) {
  return toPage(yield* all(rows.orderBy('seq', 'desc').limit(limit + 1)), limit, ({ seq }) => [seq, 0], toItem);
}

export const insertKey = (sql: Sql, key: Insertable<Tables['hookseal_api_keys']>) =>
  sql.insertInto('hookseal_api_keys').values(key).returningAll();

export function listKeys(sql: Sql, { tenant, cursor, limit }: PageRequest & { tenant: string | null }) {
  const keys = sql.selectFrom('hookseal_api_keys').selectAll();
  return newestFirst(keys.where(ofTenant(tenant)).where(before(cursor)), limit, toApiKey);
}

export const revokeKey = (sql: Sql, tenant: string | null, id: string, now: number) =>
  sql
    .updateTable('hookseal_api_keys')
    .set({ revoked_at: raw`coalesce(revoked_at, ${raw.lit(now)})` })
    .where(ofTenant(tenant))
    .where('id', '=', id)
    .returningAll();

/** A key that is not revoked, and that reaches this tenant. */
export const findLiveKey = (sql: Sql, tenant: string, id: string) =>
  first(
    sql
      .selectFrom('hookseal_api_keys')
      .select('scopes')
      .where('id', '=', id)
      .where(raw<boolean>`revoked_at is null and (tenant is null or tenant = ${tenant})`),
  );

/** The id of the open record of a token's tenant, as a column. It is null if there is none. */
const openRecordId = (sql: Sql, table: 'hookseal_api_keys' | 'hookseal_portal_links') =>
  sql
    .selectFrom('hookseal_tenant_records as r')
    .select('r.id')
    .where(raw<boolean>`r.tenant = ${raw.raw(table)}.tenant and r.closed_at is null`)
    .as('record_id');

const BEARER_COLUMNS = ['token_hash', 'id', 'name', 'tenant', 'scopes', 'last_used_at'] as const;
type BearerRow = Pick<KeyRow, (typeof BEARER_COLUMNS)[number]> & { record_id: string | null };
/** A busy producer's reads mostly ask for one key, so that statement is compiled once for each store. */
const queriesForOne = new WeakMap<Sql, CompiledQuery>();

export function* keysByToken(sql: Sql, hashes: string[]): Program<BearerRow[]> {
  const build = () =>
    sql
      .selectFrom('hookseal_api_keys')
      .select(BEARER_COLUMNS)
      .select(openRecordId(sql, 'hookseal_api_keys'))
      .where('token_hash', 'in', hashes)
      .where('revoked_at', 'is', null);
  if (hashes.length > 1) return yield* all(build());
  const query = queriesForOne.get(sql) ?? build().compile();
  queriesForOne.set(sql, query);
  return (yield { ...query, parameters: hashes }) as BearerRow[];
}

export const noteUse = (sql: Sql, id: string, now: number, intervalMs: number) =>
  sql
    .updateTable('hookseal_api_keys')
    .set({ last_used_at: now })
    .where('id', '=', id)
    .where(raw<boolean>`(last_used_at is null or last_used_at <= ${raw.lit(now - intervalMs)})`);

/** A link works until it expires, or until the key that made it is revoked or erased. */
function isLive(sql: Sql, now: number) {
  const maker = sql
    .selectFrom('hookseal_api_keys as maker')
    .select('maker.id')
    .where(raw<boolean>`maker.id = api_key_id and maker.revoked_at is null`);
  return raw<boolean>`expires_at > ${raw.lit(now)} and (api_key_id is null or ${maker} is not null)`;
}

const liveLinks = (sql: Sql, now: number) =>
  sql.selectFrom('hookseal_portal_links').selectAll().where(isLive(sql, now));

export async function insertLink(
  database: Database,
  link: Insertable<Tables['hookseal_portal_links']>,
  now: number,
  recordId: string | undefined,
): Promise<LinkRow> {
  const insert = (sql: Sql) => sql.insertInto('hookseal_portal_links').values(link).returningAll();
  const row =
    recordId === undefined
      ? (await insertFor(database, link.tenant, now, insert))[0]
      : await insertIfOpen(database, 'hookseal_portal_links', link, recordId);
  if (!row) throw recordClosed();
  return row as LinkRow;
}

export const listLinks = (sql: Sql, { tenant, cursor, limit }: PageRequest & { tenant: string }, now: number) =>
  newestFirst(liveLinks(sql, now).where('tenant', '=', tenant).where(before(cursor)), limit, toPortalLink);

export const findLink = (sql: Sql, tenant: string, id: string, now: number) =>
  first(liveLinks(sql, now).where('tenant', '=', tenant).where('id', '=', id));

export const linksByToken = (sql: Sql, hashes: string[], now: number) =>
  all(liveLinks(sql, now).select(openRecordId(sql, 'hookseal_portal_links')).where('token_hash', 'in', hashes));

export const deleteLink = (sql: Sql, tenant: string, id: string) =>
  sql.deleteFrom('hookseal_portal_links').where('tenant', '=', tenant).where('id', '=', id).returningAll();

interface Ending {
  labels: readonly string[] | undefined;
  /** Default: now. */
  endAt: number | undefined;
  /** No link is ended once the record with this id has been erased. */
  recordId: string | undefined;
}

/** Ends some of a tenant's links, and returns a row for each. */
export function endSomeLinks(sql: Sql, tenant: string, { labels, endAt, recordId }: Ending) {
  const own = sql.selectFrom('hookseal_portal_links').select('seq').where('tenant', '=', tenant).limit(ROWS_PER_STEP);
  const labelled = labels ? own.where('label', 'in', labels) : own;
  const some = recordId === undefined ? labelled : labelled.where(({ exists }) => exists(recordWithId(sql, recordId)));
  if (endAt === undefined) return sql.deleteFrom('hookseal_portal_links').where('seq', 'in', some).returning('seq');
  const later = some.where('expires_at', '>', endAt);
  return sql.updateTable('hookseal_portal_links').set({ expires_at: endAt }).where('seq', 'in', later).returning('seq');
}
