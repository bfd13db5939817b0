import { sql as raw, type Selectable } from 'kysely';
import { newRecordId } from '../../access/tokens.js';
import { loggedUrl } from '../../model/audit.js';
import type { Position } from '../../model/page.js';
import type { AuditEntry, NewAuditEntry } from '../../model/principal.js';
import { all, first, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';

export type AuditRow = Selectable<Tables['hookseal_audit']>;

export interface AuditQuery {
  tenant?: string;
  action?: string;
  actorKind?: string;
  actor?: string;
  target?: string;
  since?: number;
  until?: number;
}

/** How many entries one read looks through. */
const ENTRIES_PER_STEP = 5000;

export const toAuditEntry = ({ seq: _, target_name, changed, ...row }: AuditRow): AuditEntry => ({
  ...row,
  at: new Date(row.at),
  actor: JSON.parse(row.actor),
  targetName: target_name,
  changed: JSON.parse(changed ?? '[]'),
});

export const auditRowOf = ({ actor, targetName, changed, ...entry }: NewAuditEntry, now: number) => ({
  ...entry,
  id: newRecordId('aud'),
  at: Math.floor(now),
  actor: JSON.stringify(actor),
  target_name: targetName ?? null,
  changed: changed?.length ? JSON.stringify(changed) : null,
});

export const insertAuditEntry = (sql: Sql, entry: NewAuditEntry, now: number) =>
  sql.insertInto('hookseal_audit').values(auditRowOf(entry, now));

export function* loggedUrlOf(sql: Sql, tenant: string, id: string): Program<string | null> {
  const endpoints = sql.selectFrom('hookseal_endpoints').select('url');
  return loggedUrl((yield* first(endpoints.where('id', '=', id).where('tenant', '=', tenant)))?.url ?? '');
}

/** Run it in the commit that disables the endpoint, so that neither is stored without the other. */
export function* logDisabling(
  sql: Sql,
  { tenant, id, url }: { tenant: string; id: string; url: string },
  reason: 'gone' | 'failing',
  now: number,
): Program<void> {
  const actor = { kind: 'sender', id: null, label: null } as const;
  const entry = { tenant, actor, action: `endpoint.disable_${reason}`, target: id, targetName: loggedUrl(url) };
  yield* all(insertAuditEntry(sql, entry, now));
}

const literally = (text: string) => text.replace(/[!%_]/g, '!$&');
const inJson = (text: string) => literally(JSON.stringify(text).slice(1, -1));
const like = (column: keyof AuditRow, pattern: string) =>
  raw`lower(${raw.ref(column)}) like lower(${pattern}) escape '!'`;

function conditionsOf({ action, actorKind, actor, target }: AuditQuery) {
  return [
    action && raw<boolean>`(${like('action', literally(action))} or ${like('action', `${literally(action)}.%`)})`,
    actorKind && raw<boolean>`${like('actor', `%"kind":"${actorKind}"%`)}`,
    actor &&
      raw<boolean>`(${like('actor', `%"id":"${inJson(actor)}"%`)} or ${like('actor', `%"label":"%${inJson(actor)}%"}`)})`,
    target && raw<boolean>`(${like('target', literally(target))} or ${like('target_name', `%${literally(target)}%`)})`,
  ].filter((condition) => typeof condition === 'object');
}

/** Up to `limit` matches among the next entries that are older than `from`. `edge` is the last of those, if more may follow. */
export function* auditStep(sql: Sql, query: AuditQuery, from: Position | undefined, limit: number) {
  let range = sql.selectFrom('hookseal_audit').orderBy('at', 'desc').orderBy('seq', 'desc');
  if (query.tenant !== undefined) range = range.where('tenant', '=', query.tenant);
  // The query has only one bound at each end of the range. With two, SQLite may start from the wrong one.
  const end = query.until !== undefined && !(from && from[0] < query.until) ? [query.until, 0] : from;
  if (end) range = range.where(raw.raw<boolean>(`(at, seq) < (${end})`));
  const fromSince = range.where('at', '>=', raw.lit(query.since ?? 0));

  const conditions = conditionsOf(query);
  const oldest = fromSince.select(['at', 'seq']).limit(1);
  const last = conditions.length > 0 ? yield* first(oldest.offset(ENTRIES_PER_STEP - 1)) : undefined;
  const edge: Position | undefined = last && [last.at, last.seq];
  let matches = edge ? range.where(raw.raw<boolean>(`(at, seq) >= (${edge})`)) : fromSince;
  for (const condition of conditions) matches = matches.where(condition);
  return { rows: yield* all(matches.selectAll().limit(limit)), edge };
}
