import type { Context } from '../context.js';
import type { Endpoint, Suspension } from '../model/endpoint.js';
import { ofTenant, type Reference, recordIdIn, reference, type TenantInput, text } from '../model/fields.js';
import { type Describes, parse } from '../model/parse.js';
import { storedSuspension, suspensionOf } from '../policy/holds.js';
import { changeEndpoint, type EndpointRow, findLiveEndpoint, toEndpoint } from '../store/records/endpoints.js';
import { unlessErased } from '../store/records/open-record.js';
import { setTenantSuspension, tenantSuspension } from '../store/records/suspensions.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';
import { challenge, recordVerdict } from './challenge.js';

const reason = text(500).min(1, 'must not be empty');
const suspendEndpoint = reference.extend({ reason });
const suspendTenant = ofTenant.extend({ reason });

export interface SuspendTenantInput extends TenantInput {
  /** Why, in up to 500 characters. It is shown in each endpoint's `suspension`. */
  reason: string;
}

export interface SuspendEndpointInput extends Reference, SuspendTenantInput {}

true satisfies Describes<SuspendEndpointInput, typeof suspendEndpoint>;
true satisfies Describes<SuspendTenantInput, typeof suspendTenant>;

export interface TenantStanding {
  tenant: string;
  suspension: Suspension | null;
}

export interface ControlsApi {
  endpoints: {
    /**
     * For the operator: stops sending until `unsuspend()`, whatever else is called. Events go on being queued.
     *
     * @example
     * await sender.endpoints.suspend({ tenant: 'acme', id, reason: 'The owner of the host has complained.' });
     */
    suspend(input: SuspendEndpointInput): Promise<Endpoint>;
    /** For the operator: lifts the endpoint's own suspension. One that its tenant has paused stays paused. */
    unsuspend(input: Reference): Promise<Endpoint>;
    /** Challenges the URL again, if it has yet to pass. The result's `verification` says how that went. */
    verify(input: Reference): Promise<Endpoint>;
    /** For the operator: accepts the present URL with no challenge, for a receiver that cannot answer one. */
    waiveChallenge(input: Reference): Promise<Endpoint>;
  };
  tenants: {
    /** For the operator: suspends all of a tenant's endpoints, and those that it creates later. */
    suspend(input: SuspendTenantInput): Promise<TenantStanding>;
    /** For the operator: lifts the tenant's suspension. Those of single endpoints stay. */
    unsuspend(input: TenantInput): Promise<TenantStanding>;
    /** Whether a tenant is suspended, and why. */
    standing(input: TenantInput): Promise<TenantStanding>;
  };
}

const standing = (tenant: string, stored: string | null): TenantStanding => ({
  tenant,
  suspension: suspensionOf({ tenant_suspension: stored }),
});

export function createControlsApi(context: Context): ControlsApi {
  const { store, settings, link } = context;
  const { database } = store;
  const show = (row: EndpointRow) => toEndpoint(row, settings.now());

  function find(input: Reference, what: string): Promise<EndpointRow> {
    const named = parse(reference, input, 'invalid_input', what);
    return database.read((sql) => findLiveEndpoint(sql, named));
  }

  async function setEndpoint({ reason, ...named }: Reference & { reason?: string }): Promise<Endpoint> {
    const changed = await writeEndpoints(database, function* (sql) {
      const [row, now] = [yield* findLiveEndpoint(sql, named), settings.now()];
      const suspension = reason === undefined ? null : storedSuspension(row.suspension, reason, now);
      return yield* changeEndpoint(sql, row, { suspension }, now);
    });
    link.changed(changed.seq);
    return show(changed);
  }

  async function setTenant(
    { tenant, reason }: { tenant: string; reason?: string },
    recordId?: string,
  ): Promise<TenantStanding> {
    const { suspension, moved } = await writeEndpoints(
      database,
      unlessErased(recordId, (sql) => setTenantSuspension(sql, tenant, reason ?? null, settings.now())),
    );
    for (const endpoint of moved) link.changed(endpoint);
    return standing(tenant, suspension);
  }

  return {
    endpoints: {
      suspend: async (input) => setEndpoint(parse(suspendEndpoint, input, 'invalid_input', 'endpoints.suspend()')),
      unsuspend: async (input) => setEndpoint(parse(reference, input, 'invalid_input', 'endpoints.unsuspend()')),
      verify: async (input) => show(await challenge(context, await find(input, 'endpoints.verify()'))),
      async waiveChallenge(input) {
        const row = await find(input, 'endpoints.waiveChallenge()');
        return show(await recordVerdict(context, row, { verification: 'waived', verification_error: null }));
      },
    },
    tenants: {
      suspend: async (input) =>
        setTenant(parse(suspendTenant, input, 'invalid_input', 'tenants.suspend()'), recordIdIn(input)),
      unsuspend: async (input) => setTenant(parse(ofTenant, input, 'invalid_input', 'tenants.unsuspend()')),
      async standing(input) {
        const { tenant } = parse(ofTenant, input, 'invalid_input', 'tenants.standing()');
        return standing(tenant, await database.read((sql) => tenantSuspension(sql, tenant)));
      },
    },
  };
}
