// Finds objects by what names them. Every statement follows an index.
import { sql as raw, type SelectQueryBuilder } from 'kysely';
import { fold, sortKeyOf } from '../../model/fold.js';
import { parseDeliveryId } from '../../model/ids.js';
import { all, first, type Program, type Sql } from '../database.js';
import { CLAIM, labelsWanted } from '../labels.js';
import type { Tables } from '../tables.js';
import { deliveriesByKey } from './deliveries.js';
import { type EventRow, eventRows, findEventRow } from './events.js';

export const MATCH_KINDS = ['event', 'delivery', 'endpoint', 'tenant'] as const;
const LABELS = ['uid', 'orderingKey', 'tag'] as const;

export interface Match {
  kind: (typeof MATCH_KINDS)[number];
  tenant: string;
  id: string;
  /** All but `partOfName` are exact. */
  matchedBy: 'id' | 'idempotencyKey' | (typeof LABELS)[number] | 'formerId' | 'name' | 'partOfName';
  /** An event's type, an endpoint's description or else its host, or a tenant's name. */
  title: string;
  createdAt: Date;
}

type Named = Pick<EventRow, 'tenant' | 'id' | 'created_at'>;
const matchOf = (kind: Match['kind'], matchedBy: Match['matchedBy'], row: Named, title: string): Match => ({
  kind,
  tenant: row.tenant,
  id: row.id,
  matchedBy,
  title,
  createdAt: new Date(row.created_at),
});

const ENDPOINT_COLUMNS = ['tenant', 'id', 'description', 'host', 'created_at'] as const;

/** Whatever has this as the id that we gave it, in any tenant. */
export function* matchesOfId(sql: Sql, id: string): Program<Match[]> {
  const parts = parseDeliveryId(id);
  const event = yield* findEventRow(sql, parts?.eventId ?? id);
  if (event && !parts) return [matchOf('event', 'id', event, event.type)];
  if (event && parts) {
    const [row] = (yield* deliveriesByKey(sql, [{ event: event.seq, endpoint: parts.endpoint }])).values();
    return row && row.status !== 'missed' ? [matchOf('delivery', 'id', { ...event, id }, event.type)] : [];
  }
  const endpoint = yield* first(sql.selectFrom('hookseal_endpoints').select(ENDPOINT_COLUMNS).where('id', '=', id));
  return endpoint ? [matchOf('endpoint', 'id', endpoint, endpoint.description || endpoint.host)] : [];
}

interface Namesakes {
  kind: 'event' | 'endpoint';
  by: Match['matchedBy'];
  rows: SelectQueryBuilder<Tables, never, { seq: number }>;
}

/** For each name that a tenant can give, the row numbers of what has it, newest first. `tenant` may be a column. */
function namesakes(sql: Sql, tenant: unknown, text: string): Namesakes[] {
  const isOwn = raw<boolean>`tenant = ${tenant}`;
  // The status is a literal, so that the planner can use the partial index.
  const endpoints = sql
    .selectFrom('hookseal_endpoints')
    .select('seq')
    .where(isOwn)
    .where('status', '<>', raw.lit('deleted'));
  const keyed = sql.selectFrom('hookseal_events').select('seq').where(isOwn).where('idempotency_key', '=', text);
  const labelled = sql
    .selectFrom('hookseal_labels')
    .select('event as seq')
    .where(isOwn)
    .where('event', '>', raw.lit(CLAIM));
  return [
    { kind: 'endpoint', by: 'uid', rows: endpoints.where('uid_key', '=', text.toLowerCase()) },
    { kind: 'endpoint', by: 'formerId', rows: endpoints.where('former_key', '=', text.toLowerCase()) },
    { kind: 'event', by: 'idempotencyKey', rows: keyed },
    ...LABELS.map((by) => {
      const rows = labelled.where('label', '=', labelsWanted({ [by]: text })[0] as string).orderBy('event', 'desc');
      return { kind: 'event', by, rows } as const;
    }),
  ];
}

/** What has this as a name in one tenant: up to `limit` for each kind of name. */
export function* matchesOfName(sql: Sql, tenant: string, text: string, limit: number): Program<Match[]> {
  const matches: Match[] = [];
  for (const { kind, by, rows } of namesakes(sql, tenant, text)) {
    const found = (yield* all(rows.limit(limit))).map(({ seq }) => seq);
    if (found.length === 0) continue;
    if (kind === 'event') {
      const events = (yield* eventRows(sql, found)).sort((a, b) => b.seq - a.seq);
      matches.push(...events.map((row) => matchOf(kind, by, row, row.type)));
    } else {
      const endpoints = yield* all(
        sql.selectFrom('hookseal_endpoints').select(ENDPOINT_COLUMNS).where('seq', 'in', found),
      );
      matches.push(...endpoints.map((row) => matchOf(kind, by, row, row.description || row.host)));
    }
  }
  return matches;
}

/**
 * The tenants after a row number, each with whether it uses one of these names. The indexes of names begin with the
 * tenant, so the cost follows the number of tenants, and not that of events.
 */
export function tenantsUsing(sql: Sql, texts: string[], after: number, limit: number) {
  const probes = texts.flatMap((text) =>
    namesakes(sql, raw.ref('t.tenant'), text).map(({ rows }) => rows.limit(raw.lit(1))),
  );
  return all(
    sql
      .selectFrom('hookseal_tenant_records as t')
      .select(['t.seq', 't.tenant', raw<number | null>`coalesce(${raw.join(probes)})`.as('used')])
      .where('t.seq', '>', after)
      .orderBy('t.seq')
      .limit(limit),
  );
}

/** Tenants with this key, id or uid, or with this name in any letter case. */
export function* tenantsNamed(sql: Sql, text: string, limit: number): Program<Match[]> {
  const records = sql.selectFrom('hookseal_tenant_records').select(['tenant', 'tenant as id', 'name', 'created_at']);
  const byKey = yield* all(records.where((eb) => eb.or({ tenant: text, uid: text, id: text.toLowerCase() })));
  const byName = yield* all(records.where('sort_key', '=', sortKeyOf(text)).limit(limit));
  return [
    ...byName.filter(({ name }) => fold(name) === fold(text)).map((row) => matchOf('tenant', 'name', row, row.name)),
    ...byKey.map((row) => matchOf('tenant', 'id', row, row.name)),
  ];
}
