import { z } from 'zod';
import type { Context } from '../context.js';
import { DAY_SECONDS, name, text } from '../model/fields.js';
import { type Page, pageFields } from '../model/page.js';
import { parse } from '../model/parse.js';
import { type Activity, ALL_TENANTS, readActivity } from '../store/catalog/activity.js';
import { listTenants, type TenantSummary } from '../store/catalog/tenants.js';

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
const tenants = z.strictObject({ prefix: text(255).default(''), ...pageFields }).prefault({});

export interface OverviewApi {
  /** Attempts, latency and backlog over time, of one tenant or of all, oldest first. */
  activity(input?: z.input<typeof activity>): Promise<Activity[]>;
  tenants: {
    /** For an operator: the tenants that have an endpoint, by name. */
    list(input?: z.input<typeof tenants>): Promise<Page<TenantSummary>>;
  };
}

export function createOverviewApi({ store: { database }, settings, activityLog }: Context): OverviewApi {
  return {
    async activity(input) {
      const { tenant = ALL_TENANTS, spanSeconds, stepSeconds } = parse(activity, input, 'invalid_input', 'activity()');
      await activityLog.flush(database);
      const steps = Math.ceil(spanSeconds / stepSeconds);
      return database.read((sql) => readActivity(sql, tenant, steps, stepSeconds / 60, settings.now()));
    },
    tenants: {
      async list(input) {
        const request = parse(tenants, input, 'invalid_input', 'tenants.list()');
        return database.read((sql) => listTenants(sql, request));
      },
    },
  };
}
