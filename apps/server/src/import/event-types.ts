import { fromSvixEventType, svixEventType } from '@hookseal/api/internal';
import type { EventTypeInput } from '@hookseal/sender';
import type { Baseline } from '@hookseal/sender/internal';
import { baselineAfter, merge, pick } from './merge.js';
import type { Subject } from './report.js';
import {
  attempt,
  audit,
  CannotImport,
  goneFromSvix,
  orUndefined,
  type Run,
  read,
  remember,
  reportDifferences,
} from './run.js';

/**
 * The scope under which event types' baselines are stored. An endpoint's scope is its application's id, which has no
 * space, so the two cannot clash.
 */
const SCOPE = 'svix event types';

const subjectOf = (name: string): Subject => ({ kind: 'event type', name: `event type ${name.slice(0, 256)}` });

const fieldsOf = ({ description, schema, hidden, deprecated, extensions }: EventTypeInput) => ({
  description,
  schema,
  hidden,
  deprecated,
  details: extensions?.svix,
});

export async function importEventTypes(run: Run): Promise<void> {
  const unseen = await run.internals.imports.baselines(SCOPE);
  const spellings = new Map<string, string>();
  for await (const item of run.svix.list('/event-type', { include_archived: 'true', with_content: 'true' })) {
    const name = String(Object(item).name);
    const [subject, baseline, twin] = [subjectOf(name), unseen.get(name), spellings.get(name.toLowerCase())];
    if (twin === name) continue;
    unseen.delete(name);
    spellings.set(name.toLowerCase(), name);
    await attempt(run, subject, async () => {
      if (twin) {
        throw new CannotImport(
          `Here it is the same type as ${twin}, so an endpoint that takes one gets both. Rename one.`,
        );
      }
      await importEventType(run, subject, fromSvixEventType(read(run, subject, item, svixEventType)), baseline);
    });
  }
  for (const [type, baseline] of unseen) {
    if (await orUndefined(run.sender.eventTypes.get({ type })))
      run.report.note(subjectOf(type), goneFromSvix('Delete it'));
    else await remember(run, SCOPE, type, baseline, null);
  }
}

async function importEventType(run: Run, subject: Subject, given: EventTypeInput, baseline: Baseline | undefined) {
  const { sender, internals, report } = run;
  const { type } = given;
  internals.imports.checkEventType(given);
  const [theirs, current] = [fieldsOf(given), await orUndefined(sender.eventTypes.get({ type }))];
  if (!current && baseline) {
    report.count(subject, 'unchanged');
    return report.note(subject, 'It was deleted here, and was not made again.');
  }

  const merged = current && merge(baseline ?? {}, theirs, fieldsOf(current));
  const writes = !merged || merged.taken.length > 0;
  if (writes && !run.isDry) {
    if (!current || !merged) await sender.eventTypes.put({ ...given, ifAbsent: true });
    else {
      const { source, revision, createdAt, updatedAt, ...entry } = current;
      const { details = entry.extensions.svix, ...changes } = pick(theirs, merged.taken);
      const extensions = { ...entry.extensions, svix: details };
      await sender.eventTypes.put({ ...entry, ...changes, extensions, ifRevision: revision });
    }
    await audit(run, null, 'event_type.import', type);
  }
  await remember(run, SCOPE, type, baseline, baselineAfter(baseline ?? {}, theirs, merged?.conflicts ?? []));
  report.count(subject, !merged ? 'made' : writes ? 'changed' : 'unchanged', merged?.taken.join(', '));
  if (merged) reportDifferences(run, subject, merged);
}
