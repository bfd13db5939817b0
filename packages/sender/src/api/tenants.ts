import { z } from 'zod';
import type { Context } from '../context.js';
import { SenderError } from '../model/errors.js';
import {
  name,
  ofTenant,
  oneOf,
  type RateLimit,
  rateLimit,
  recordIdIn,
  type TenantInput,
  text,
} from '../model/fields.js';
import { type Page, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import { isDots, NO_DOTS, type Tenant } from '../model/tenant.js';
import type { Program, Sql } from '../store/database.js';
import { recordFirstUses, recordIfUsed, unrecorded } from '../store/records/first-use.js';
import { closeAndWait, whileOpen } from '../store/records/open-record.js';
import { type ChangedTenant, insertTenant, updateTenant } from '../store/records/tenant-changes.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';
import { findRecord, type Holder, holdersOf, toTenant } from '../store/records/tenant-records.js';
import { listTenantsByAge } from '../store/records/tenants.js';
import { metadata } from './settings/naming.js';
import { json } from './settings/setting.js';
import { aliasFinder, STORABLE } from './tenant-aliases.js';

export interface TenantSettings {
  /** For people: one line of up to 256 characters. */
  name?: string;
  /** Your own text pairs, which are replaced as a whole. Null removes them. */
  metadata?: Record<string, string> | null;
  /** A second name, by which Svix's routes find it. Letter case matters. Null removes it. */
  uid?: string | null;
  /** For requests to all of its endpoints together. Null removes it. */
  rateLimit?: RateLimit | null;
}

export interface CreateTenantInput extends TenantSettings {
  /** Default: the uid if no tenant has that name, or else the id. */
  tenant?: string;
  /** The id that it had elsewhere. Default: a new one. */
  id?: string;
}

export interface UpdateTenantInput extends TenantSettings {
  /** The tenant to change. */
  tenant: string;
}

export interface TenantsApi {
  /** Rejects with `conflict` if the tenant, id or uid is taken. */
  create(input: CreateTenantInput): Promise<Tenant>;
  /** Rejects with `not_found` if the tenant has never been used. */
  get(input: TenantInput): Promise<Tenant>;
  /** Whether it is the `operatorTenant` of the `notifications` option, whose endpoints hear about every tenant. */
  isOperator(input: TenantInput): boolean;
  /**
   * Changes what is given, and makes the record if there is none.
   *
   * @example
   * await sender.tenants.update({ tenant: 'acme', name: 'Acme Corp', rateLimit: { limit: 50, windowSeconds: 1 } });
   */
  update(input: UpdateTenantInput): Promise<Tenant>;
}

export interface TenantInternals {
  /** The tenant that has this id or uid, unless it is closed. */
  tenantByAlias(idOrUid: string): Promise<string | undefined>;
  /** The same, with the id of its record, which a write can be given as `fields.RECORD_ID`. */
  openHolderOf(idOrUid: string): Promise<Holder | undefined>;
  /**
   * Comes before an erasure. It frees the uid, and `tenantByAlias()` no longer finds the tenant by its id either. Once it
   * resolves, no process stores a write that has the record's id.
   */
  close(holder: Holder): Promise<void>;
  /** The tenant that has this id or uid, closed or not. */
  holderOf(idOrUid: string): Promise<Holder | undefined>;
  /** By when they were made, oldest first by default. */
  tenantRecords(input: { cursor?: string | null; limit?: number; order?: 'asc' | 'desc' }): Promise<Page<Tenant>>;
}

const line = text(256).min(1, 'must not be empty');
const hasNoDots = (given: string) => !isDots(given);

export const tenantSettings = z.strictObject({
  name: line.optional(),
  metadata: metadata.nullish(),
  uid: line.refine(hasNoDots, NO_DOTS).nullish(),
  rateLimit: rateLimit.nullish(),
});

const create = tenantSettings.extend({ tenant: name.optional(), id: name.refine(hasNoDots, NO_DOTS).optional() });
const update = tenantSettings.extend({ tenant: name });
const byAge = z.strictObject({
  cursor: pageFields.cursor,
  limit: z.int().min(1).max(250).default(50),
  order: oneOf(['asc', 'desc']).default('asc'),
});

true satisfies Describes<CreateTenantInput, typeof create>;
true satisfies Describes<UpdateTenantInput, typeof update>;

const columnsOf = (given: z.output<typeof tenantSettings>) => ({
  name: given.name,
  uid: given.uid,
  metadata: json(given.metadata),
  rate_limit: json(given.rateLimit),
});

export function createTenantsApi({ store, settings, link }: Context): {
  tenants: TenantsApi;
  internals: TenantInternals;
} {
  const { database } = store;
  const openHolderOf = aliasFinder(store);

  async function change(program: (sql: Sql) => Program<ChangedTenant>): Promise<Tenant> {
    const { row, revised } = await writeEndpoints(database, program);
    for (const endpoint of revised) link.changed(endpoint);
    return toTenant(row);
  }

  return {
    tenants: {
      async create(input) {
        const { tenant, id, ...given } = parse(create, input, 'invalid_input', 'tenants.create()');
        return change((sql) => insertTenant(sql, { ...columnsOf(given), tenant, id }, settings.now()));
      },
      isOperator: (input) =>
        parse(ofTenant, input, 'invalid_input', 'tenants.isOperator()').tenant ===
        settings.notifications?.operatorTenant,
      async get(input) {
        const { tenant } = parse(ofTenant, input, 'invalid_input', 'tenants.get()');
        const uses = await database.read((sql) => unrecorded(sql, [tenant]));
        if (uses.length > 0) await database.write((sql) => recordIfUsed(sql, [tenant]));
        const row = await database.read((sql) => findRecord(sql, tenant));
        if (!row) throw new SenderError('not_found', 'There is no such tenant. Letter case matters in its name.');
        return toTenant(row);
      },
      async update(input) {
        const { tenant, ...given } = parse(update, input, 'invalid_input', 'tenants.update()');
        return change(
          whileOpen(recordIdIn(input), (sql) => updateTenant(sql, tenant, columnsOf(given), settings.now())),
        );
      },
    },
    internals: {
      openHolderOf,
      tenantByAlias: async (alias) => (await openHolderOf(alias))?.tenant,
      close: (holder) => closeAndWait(database, holder, Math.floor(settings.now())),
      holderOf: async (alias) =>
        STORABLE.test(alias) ? (await database.read((sql) => holdersOf(sql, [alias]))).get(alias) : undefined,
      async tenantRecords(input) {
        const request = parse(byAge, input, 'invalid_input', 'tenants.list()');
        await recordFirstUses(database);
        return database.read((sql) => listTenantsByAge(sql, request));
      },
    },
  };
}
