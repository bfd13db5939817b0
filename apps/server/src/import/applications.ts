import { applicationIn, fromSvixApplication } from '@hookseal/api/internal';
import type { Tenant } from '@hookseal/sender';
import type { Baseline } from '@hookseal/sender/internal';
import { importEndpoints } from './endpoints.js';
import { baselineAfter, merge, pick } from './merge.js';
import type { Subject } from './report.js';
import {
  attempt,
  audit,
  CannotImport,
  goneFromSvix,
  labelOf,
  orUndefined,
  type Run,
  read,
  refusalBy,
  remember,
  reportDifferences,
  svixId,
} from './run.js';
import type { Home } from './svix-endpoint.js';

/**
 * The scope under which applications' baselines are stored. An endpoint's scope is its application's id, which has no
 * space, so the two cannot clash.
 */
const SCOPE = 'svix applications';

const application = applicationIn.extend({ id: svixId });

const subjectOf = (item: unknown): Subject => ({ kind: 'application', name: `application ${labelOf(item)}` });
const fieldsOf = ({ name, uid, metadata, rateLimit }: Tenant) => ({ name, uid, metadata, rateLimit });

/** Imports every application with its endpoints, `atOnce` of them at a time. */
export async function importApplications(run: Run, atOnce: number): Promise<void> {
  const baselines = await run.internals.imports.baselines(SCOPE);
  const seen = new Set<string>();
  // The workers share this iterator, so when one of them throws, the list ends for the others too.
  const items = run.svix.list('/app');
  async function work(): Promise<void> {
    for await (const item of items) {
      const [subject, { id }] = [subjectOf(item), Object(item)];
      if (id !== undefined && seen.has(id)) continue;
      seen.add(id);
      const home = await attempt(run, subject, () => importApplication(run, subject, item, baselines.get(id)));
      if (home) await importEndpoints(run, home);
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: atOnce }, work));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;

  for (const [id, baseline] of baselines) {
    if (seen.has(id)) continue;
    const record = await recordOf(run, id);
    if (record) run.report.task(subjectOf(record), goneFromSvix('Erase the tenant'));
    else await forget(run, id, baseline, null);
  }
}

async function recordOf({ sender, internals }: Run, alias: string): Promise<Tenant | undefined> {
  const tenant = await internals.tenants.tenantByAlias(alias);
  return tenant === undefined ? undefined : orUndefined(sender.tenants.get({ tenant }));
}

/** Drops the baselines of an erased tenant's endpoints, and replaces the tenant's own with `next`. */
async function forget(run: Run, id: string, was: Baseline, next: Baseline | null): Promise<void> {
  for (const [name, baseline] of await run.internals.imports.baselines(id))
    await remember(run, id, name, baseline, null);
  await remember(run, SCOPE, id, was, next);
}

/** Imports one application. Resolves to the place for its endpoints, or to undefined if they must not be imported. */
async function importApplication(run: Run, subject: Subject, item: unknown, baseline: Baseline | undefined) {
  const { sender, internals, report } = run;
  const { id, ...given } = read(run, subject, item, application);
  const theirs = fromSvixApplication(given);
  const found = await recordOf(run, id);
  const current = found?.id === id ? found : undefined;
  if (!current && baseline) {
    await forget(run, id, baseline, {});
    report.count(subject, 'unchanged');
    report.note(subject, 'Its tenant was erased here, and was not made again.');
    return undefined;
  }
  // A tenant here that has the same id or uid may be a different customer, and neither must get the other's events.
  const rival = !current && (found ?? (theirs.uid === null ? undefined : await recordOf(run, theirs.uid)));
  if (rival) {
    throw new CannotImport(
      `The tenant ${rival.tenant} has its ${found ? 'id' : 'uid'} here. Erase that tenant or give it another uid, and import again.`,
    );
  }

  const merged = current && merge(baseline ?? {}, theirs, fieldsOf(current));
  const wanted = merged?.taken ?? Object.keys(theirs);
  const refused = wanted.filter((field) => {
    const why = refusalBy(() => internals.imports.checkTenant(pick(theirs, [field])));
    if (why) report.task(subject, `Its ${field} was not carried. ${why} Change it at Svix, and import again.`);
    return why;
  });
  const changes = pick(
    theirs,
    wanted.filter((field) => !refused.includes(field)),
  );
  const writes = !current || Object.keys(changes).length > 0;

  let record = current;
  if (writes && !run.isDry) {
    record = current
      ? await sender.tenants.update({ ...changes, tenant: current.tenant })
      : await sender.tenants.create({ ...changes, id });
    await audit(run, record.tenant, 'tenant.import', record.tenant);
  }
  const start = (current ? baseline : record && baselineAfter({}, fieldsOf(record), [])) ?? {};
  await remember(run, SCOPE, id, baseline, baselineAfter(start, theirs, [...refused, ...(merged?.conflicts ?? [])]));
  report.count(
    subject,
    !current ? 'made' : writes ? 'changed' : 'unchanged',
    current && Object.keys(changes).join(', '),
  );
  if (merged) reportDifferences(run, subject, merged);
  return { app: id, name: subject.name, tenant: record?.tenant } satisfies Home;
}
