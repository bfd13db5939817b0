import type { Endpoint, Sender } from '@hookseal/sender';
import type { Baseline } from '@hookseal/sender/internal';
import { z } from 'zod';
import { fieldsIn, type Plan, planEndpoint } from './endpoint-plan.js';
import { digestOf, type Fields, pick } from './merge.js';
import type { Subject } from './report.js';
import { attempt, audit, labelOf, orUndefined, type Run, refusalBy, remember, reportDifferences } from './run.js';
import { path, SvixError } from './svix-client.js';
import { type Home, readOurs, readTheirs, type SvixEndpoint, settingsOf } from './svix-endpoint.js';

type Settings = Omit<Parameters<Sender['endpoints']['update']>[0], 'tenant' | 'id'>;

const subjectOf = (home: Home, item: unknown): Subject => ({
  kind: 'endpoint',
  name: `${home.name}, endpoint ${labelOf(item)}`,
});

export async function importEndpoints(run: Run, home: Home): Promise<void> {
  const items = new Map<unknown, unknown>();
  try {
    for await (const item of run.svix.list(path`/app/${home.app}/endpoint`)) items.set(Object(item).id ?? item, item);
  } catch (error) {
    if (!(error instanceof SvixError) || error.endsImport) throw error;
    return run.report.task(home, `Its endpoints were not read. ${error.message} Import again.`);
  }
  const baselines = await run.internals.imports.baselines(home.app);
  // Deletions come first, since a new endpoint may have the uid of one that was deleted.
  for (const [id, baseline] of baselines) {
    const subject = subjectOf(home, { id });
    if (!items.has(id)) await attempt(run, subject, () => removeEndpoint(run, home, subject, id, baseline));
  }
  for (const [id, item] of items) {
    const subject = subjectOf(home, item);
    await attempt(run, subject, () => importEndpoint(run, home, subject, item, baselines.get(String(id))));
  }
}

/** The endpoint that was imported with this id. An endpoint that merely has it as its uid does not count. */
async function findImported({ sender }: Run, { tenant }: Home, id: string): Promise<Endpoint | undefined> {
  const found = tenant === undefined ? undefined : await orUndefined(sender.endpoints.get({ tenant, id }));
  return found && (found.formerId ?? found.id) === id ? found : undefined;
}

async function removeEndpoint(run: Run, home: Home, subject: Subject, id: string, baseline: Baseline): Promise<void> {
  const current = await findImported(run, home, id);
  if (current && current.status !== 'deleted') {
    // A list that changes while it is read can skip an item.
    if (await run.svix.find(path`/app/${home.app}/endpoint/${id}`, z.object({}))) {
      return run.report.task(subject, 'Svix has it, but left it out of the list. Import again.');
    }
    const [ours, { disabled, ...was }] = [await readOurs(run, current), fieldsIn(baseline)];
    const changed = Object.keys(was).filter((field) => digestOf(ours[field]) !== was[field]);
    if (changed.length > 0 || disabled === undefined) {
      run.report.count(subject, 'unchanged');
      return run.report.task(
        subject,
        'It was deleted at Svix but changed here, so it was kept. Delete it if it is not wanted.',
      );
    }
    if (!run.isDry) {
      await run.sender.endpoints.delete({ tenant: current.tenant, id: current.id });
      await audit(run, current.tenant, 'endpoint.delete', current.id);
    }
    run.report.count(subject, 'deleted');
  }
  await remember(run, home.app, id, baseline, null);
}

async function importEndpoint(run: Run, home: Home, subject: Subject, item: unknown, baseline: Baseline | undefined) {
  const { internals, report } = run;
  const theirs = await readTheirs(run, home, subject, item);
  const endpoint = await findImported(run, home, theirs.id);
  if (endpoint ? endpoint.status === 'deleted' : baseline) {
    await remember(run, home.app, theirs.id, baseline, {});
    report.count(subject, 'unchanged');
    return report.note(subject, 'It was deleted here, and was not made again.');
  }

  const current = endpoint && { status: endpoint.status, fields: await readOurs(run, endpoint) };
  const plan = planEndpoint(theirs, current, baseline ?? {}, (field) =>
    refusalBy(() => internals.imports.checkEndpoint(settingsOf(pick(theirs.fields, [field]), [field]))),
  );
  const changes = [
    ...plan.taken.filter((field) => field !== 'disabled'),
    ...(plan.status === current?.status ? [] : [plan.status]),
  ];
  if (changes.length > 0 && !run.isDry) {
    const { tenant, id } = await write(run, home.tenant as string, theirs, plan, endpoint, current?.fields);
    await audit(run, tenant, 'endpoint.import', id);
  }
  await remember(run, home.app, theirs.id, baseline, plan.baseline);
  if (!current) report.count(subject, 'made', plan.status === 'active' ? undefined : plan.status);
  else report.count(subject, changes.length > 0 ? 'changed' : 'unchanged', changes.join(', '));
  for (const task of plan.tasks) report.task(subject, task);
  reportDifferences(run, subject, plan.differences);
}

/**
 * Creates or changes the endpoint. Each step commits separately, in an order that sends no wrong request between two
 * steps, or if the process is killed.
 */
async function write(run: Run, tenant: string, theirs: SvixEndpoint, plan: Plan, current?: Endpoint, ours?: Fields) {
  const { endpoints, keys } = run.sender;
  const { taken } = plan;
  const status = plan.status as 'active' | 'paused' | 'disabled';
  const wanted = { ...ours, ...Object.fromEntries(taken.map((field) => [field, theirs.fields[field]])) };
  const { secret, ...settings } = settingsOf(wanted, taken) as Settings & { secret?: string };
  if (!current) {
    return (await endpoints.create({ ...settings, tenant, formerId: theirs.id, scheme: 'svix', secret, status }))
      .endpoint;
  }
  const named = { tenant, id: current.id };
  const moves = status !== current.status;
  if (moves && status !== 'active') await endpoints[status === 'paused' ? 'pause' : 'disable'](named);
  // The old secret goes on signing beside the new one for a day, as it does at Svix.
  if (secret !== undefined) await keys.rotate({ tenant, endpointId: current.id, secret });
  if (Object.keys(settings).length > 0) await endpoints.update({ ...settings, ...named });
  if (moves && status === 'active') await endpoints.resume(named);
  return current;
}
