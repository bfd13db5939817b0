import { type Insertable, sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { statusUnder } from '../../policy/holds.js';
import { all, first, one, type Program, type Sql } from '../database.js';
import type { Tables } from '../tables.js';
import { changeRoutes, type EndpointRow, newRoutesVersion, requireFreeAlias } from './endpoints.js';
import { requireUsableName } from './first-use.js';
import { insertKey, type KeyRow } from './keys.js';
import { checkFiltersOf } from './routes.js';
import { tenantSuspension } from './suspensions.js';
import { lockTenant, waitForTenant } from './tenant-lock.js';
import { makeRecords, recordOf } from './tenant-records.js';

/** A process that sends holds all of a tenant's routes in memory. */
const MAX_ENDPOINTS_PER_TENANT = 10_000;

/** A parameter that the PostgreSQL outbox fills in with the start of the transaction that its call was made in. */
export const CALLERS_TRANSACTION = Symbol('the start of the transaction');

export interface NewEndpoint {
  values: Insertable<Tables['hookseal_endpoints']>;
  key: Omit<KeyRow, 'endpoint'>;
}

/** Checks that the tenant has room for it, and gives its row under the tenant's suspension and rate limit. The tenant is locked. */
function* admit(sql: Sql, values: NewEndpoint['values']): Program<NewEndpoint['values']> {
  const { tenant, uid_key, former_key } = values;
  yield* requireUsableName(sql, tenant);
  const own = sql.selectFrom('hookseal_endpoints').select('id').where('tenant', '=', tenant);
  const nth = (query: typeof own) => first(query.limit(raw.lit(1)).offset(raw.lit(MAX_ENDPOINTS_PER_TENANT - 1)));
  // The first query counts deleted endpoints too, but needs only the index. So it usually spares the slower second one.
  if ((yield* nth(own)) && (yield* nth(own.where('status', '<>', 'deleted')))) {
    throw new SenderError('conflict', `A tenant can have ${MAX_ENDPOINTS_PER_TENANT} endpoints. Delete some first.`);
  }
  if (uid_key) yield* requireFreeAlias(sql, values, 'uid', uid_key);
  if (former_key) yield* requireFreeAlias(sql, values, 'formerId', former_key);
  const record = yield* first(recordOf(sql, tenant).select('rate_limit'));
  const next = {
    ...values,
    tenant_rate_limit: record?.rate_limit ?? null,
    tenant_suspension: yield* tenantSuspension(sql, tenant),
  };
  return { ...next, ...statusUnder(next, values.status) };
}

export function* insertEndpoint(sql: Sql, { values, key }: NewEndpoint): Program<EndpointRow> {
  yield* lockTenant(sql, values.tenant);
  const admitted = yield* admit(sql, values);
  const row = yield* one(sql.insertInto('hookseal_endpoints').values(admitted).returningAll());
  if (values.filter) yield* checkFiltersOf(sql, row.tenant);
  yield* changeRoutes(sql, row.tenant);
  yield* makeRecords(sql, [{ tenant: row.tenant, used_at: row.created_at }]);
  yield* insertKey(sql, { ...key, endpoint: row.seq });
  return row;
}

/** The same in a caller's PostgreSQL transaction, which a refusal leaves as it was, and which may end at any moment. */
export function* insertEndpointInTransaction(sql: Sql, { values, key }: NewEndpoint): Program<EndpointRow> {
  yield* waitForTenant(sql, values.tenant);
  const stored = yield* first(insertAtOnce(sql, { values: yield* admit(sql, values), key }));
  if (!stored) {
    throw new SenderError(
      'invalid_input',
      'Nothing was stored: tx is not in a transaction. Make the call after BEGIN, and await it before the transaction ends.',
    );
  }
  const row: EndpointRow = JSON.parse(stored.endpoint);
  try {
    if (values.filter) yield* checkFiltersOf(sql, row.tenant);
  } catch (error) {
    yield* all(sql.deleteFrom('hookseal_keys').where('id', '=', key.id));
    yield* all(sql.deleteFrom('hookseal_endpoints').where('id', '=', row.id));
    throw error;
  }
  return row;
}

/** One statement, which writes nothing outside the caller's transaction. It takes and gives only text, as every driver can. */
function insertAtOnce(sql: Sql, { values, key }: NewEndpoint) {
  const names = (row: object) => Object.keys(row) as never[];
  const given = (row: object) => raw.join(names(row).map((name) => raw.id('given', name)));
  // The table's own row type turns each JSON value into its column's type.
  const typed = (table: 'hookseal_endpoints' | 'hookseal_keys', row: object) => {
    const noRow = sql.selectFrom(table).select(raw.id(table).as('blank')).limit(raw.lit(0));
    return raw`json_populate_record(${noRow}, cast(cast(${JSON.stringify(row)} as text) as json)) as given`;
  };
  const routes = raw.lit(newRoutesVersion());
  return sql
    .with('versioned', (db) =>
      db
        .insertInto('hookseal_tenants')
        .columns(['name', 'routes'])
        .expression(
          raw`select cast(${values.tenant} as text), ${routes}
            where extract(epoch from transaction_timestamp())::text = ${CALLERS_TRANSACTION}`,
        )
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ routes }))
        .returning('name'),
    )
    .with('added', (db) =>
      db
        .insertInto('hookseal_endpoints')
        .columns(names(values))
        .expression(raw`select ${given(values)} from versioned, ${typed('hookseal_endpoints', values)}`)
        .returningAll(),
    )
    .with('noted', (db) =>
      db
        .insertInto('hookseal_first_uses')
        .columns(['tenant', 'used_at'])
        .expression(
          raw`select tenant, created_at from added where not exists ${recordOf(sql, values.tenant).select('seq')}`,
        ),
    )
    .with('keyed', (db) =>
      db
        .insertInto('hookseal_keys')
        .columns(['endpoint', ...names(key)])
        .expression(raw`select added.seq, ${given(key)} from added, ${typed('hookseal_keys', key)}`),
    )
    .selectFrom('added')
    .select(raw<string>`cast(row_to_json(added) as text)`.as('endpoint'));
}
