import { z } from 'zod';
import type { Context } from '../context.js';
import { DAY_SECONDS, name, text } from '../model/fields.js';
import { type Overview, TROUBLE_KINDS, type TroubleKind } from '../model/overview.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import { type Describes, parse } from '../model/parse.js';
import type { TenantSummary } from '../model/tenant.js';
import { isDelivering, listProcesses } from '../store/ownership.js';
import { type Activity, ALL_TENANTS, readActivity } from '../store/records/activity.js';
import { readFirstRun } from '../store/records/first-run.js';
import { recordFirstUses } from '../store/records/first-use.js';
import { listTenants } from '../store/records/tenants.js';
import { countTroubles, isAnyDue, listTroubles } from '../store/records/troubles.js';

const MAX_STEPS = 1500;

const activity = z
  .strictObject({
    tenant: name.optional(),
    spanSeconds: z
      .int()
      .min(60)
      .max(366 * DAY_SECONDS)
      .default(3600),
    stepSeconds: z
      .int()
      .min(60)
      .max(31 * DAY_SECONDS)
      .multipleOf(60)
      .default(60),
  })
  .refine(
    ({ spanSeconds, stepSeconds }) => spanSeconds / stepSeconds <= MAX_STEPS,
    `takes at most ${MAX_STEPS} steps; lengthen stepSeconds`,
  )
  .prefault({});

const overview = z
  .strictObject({
    tenant: name.optional(),
    kind: z.enum(TROUBLE_KINDS).optional(),
    limit: z.int().min(1).max(50).default(10),
  })
  .prefault({});

const place = z
  .string()
  .trim()
  .regex(/^[0-9a-z]{1,10}-[\w-]{0,342}$/, 'must be the nextCursor of an earlier page')
  .transform((cursor) => ({
    seq: Number.parseInt(cursor, 36),
    sortKey: Buffer.from(cursor.slice(cursor.indexOf('-') + 1), 'base64url'),
  }));
const tenants = z
  .strictObject({
    prefix: text(255).default(''),
    search: text(255).default(''),
    cursor: place.nullish(),
    limit: pageFields.limit,
  })
  .prefault({});

export interface ListTenantsInput extends PageInput {
  /** Only those whose `tenant` begins with this, in any letter case. */
  prefix?: string;
  /** Only those with each of these words somewhere in `tenant` or `name`. Letter case and accents are ignored. */
  search?: string;
}

export interface OverviewInput {
  /** Default: all. */
  tenant?: string;
  /** Lists only this kind of trouble. */
  kind?: TroubleKind;
  /** Up to 50. Default: 10. */
  limit?: number;
}

export interface ActivityInput {
  /** Default: all. */
  tenant?: string | undefined;
  /** How far back to look: up to 366 days, in at most 1,500 steps. Default: 3,600. */
  spanSeconds?: number | undefined;
  /** The length of each step, a multiple of 60. Default: 60. */
  stepSeconds?: number | undefined;
}

true satisfies Describes<ActivityInput, typeof activity>;
true satisfies Describes<OverviewInput, typeof overview>;
true satisfies Describes<ListTenantsInput, typeof tenants>;

export interface OverviewApi {
  /** What needs attention, for one tenant or all: endpoints in trouble, worst first, and whether anything delivers. */
  overview(input?: OverviewInput): Promise<Overview>;
  /** Attempts, latency and backlog over time, of one tenant or of all, oldest first. */
  activity(input?: ActivityInput): Promise<Activity[]>;
  tenants: {
    /** For an operator: every tenant, by name. */
    list(input?: ListTenantsInput): Promise<Page<TenantSummary>>;
  };
}

export function createOverviewApi({ store: { database }, settings, activityLog }: Context): OverviewApi {
  return {
    async overview(input) {
      const query = parse(overview, input, 'invalid_input', 'overview()');
      const { tenant } = query;
      const isAttended = (await listProcesses(database)).some(isDelivering);
      return {
        stalled: !isAttended && (await database.read((sql) => isAnyDue(sql, tenant, settings.now()))),
        counts: await database.read((sql) => countTroubles(sql, tenant)),
        troubles: await database.read((sql) => listTroubles(sql, query, settings.now())),
        firstRun: await database.read((sql) => readFirstRun(sql, tenant)),
      };
    },
    async activity(input) {
      const { tenant = ALL_TENANTS, spanSeconds, stepSeconds } = parse(activity, input, 'invalid_input', 'activity()');
      await activityLog.flush(database);
      const steps = Math.ceil(spanSeconds / stepSeconds);
      return database.read((sql) => readActivity(sql, tenant, steps, stepSeconds / 60, settings.now()));
    },
    tenants: {
      async list(input) {
        const request = parse(tenants, input, 'invalid_input', 'tenants.list()');
        await recordFirstUses(database);
        return database.read((sql) => listTenants(sql, request));
      },
    },
  };
}
