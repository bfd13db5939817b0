import { HooksealError, type Sender, SenderError } from '@hookseal/sender';
import type { Baseline, Internals } from '@hookseal/sender/internal';
import { z } from 'zod';
import { digestOf, type Fields, type Merge, pick } from './merge.js';
import type { Report, Subject } from './report.js';
import { type SvixClient, SvixError } from './svix-client.js';

/** What the parts of one import share. */
export interface Run {
  svix: SvixClient;
  sender: Sender;
  internals: Internals;
  report: Report;
  isDry: boolean;
}

const ACTOR = { kind: 'admin', id: null, label: 'import svix' } as const;
/** Every object at Svix has some of these fields. They are not settings, so they are not reported as unknown. */
const BOOKKEEPING = ['id', 'createdAt', 'updatedAt'];

/** Why an item cannot be imported, with what to do about it. */
export class CannotImport extends HooksealError<'cannot_import'> {
  override readonly name = 'CannotImport';

  constructor(message: string) {
    super('cannot_import', message);
  }
}

export const audit = ({ sender }: Run, tenant: string | null, action: string, target: string) =>
  sender.audit.add({ tenant, actor: ACTOR, action, target });

/** Stores an object's baseline, if it has changed. */
export async function remember(
  run: Run,
  scope: string,
  name: string,
  was: Baseline | undefined,
  next: Baseline | null,
) {
  if (!run.isDry && digestOf(was ?? null) !== digestOf(next)) await run.internals.imports.remember(scope, name, next);
}

export const orUndefined = <Found>(finding: Promise<Found>) =>
  finding.catch((error) => {
    if (error instanceof SenderError && error.code === 'not_found') return undefined;
    throw error;
  });

/** The sender's reason, without the name of the call that the importer made. */
const reasonOf = ({ message }: Error) => message.replace(/^\w+\.\w+\(\): /, '').replace(/\.?$/, '.');

/** Why `check` refuses its input, if it does. */
export function refusalBy(check: () => void): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof SenderError) return reasonOf(error);
    throw error;
  }
}

/**
 * Runs one item's import. If that fails, it reports why and resolves to undefined. It throws only an error that would
 * fail every other item too.
 */
export async function attempt<Result>(run: Run, subject: Subject, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    const isOwn =
      error instanceof CannotImport ||
      (error instanceof SvixError && !error.endsImport) ||
      (error instanceof SenderError && !['store_unavailable', 'stopped'].includes(error.code));
    if (!isOwn) throw error;
    run.report.count(subject, 'left out');
    const cure = error instanceof SvixError ? 'Import again.' : 'Mend that, and import again.';
    run.report.task(subject, error instanceof CannotImport ? error.message : `${reasonOf(error)} ${cure}`);
    return undefined;
  }
}

/** Names an item before it is known to be valid. */
export function labelOf(item: unknown): string {
  const { id, uid } = Object(item);
  return `${typeof id === 'string' ? id.slice(0, 256) : 'with no id'}${typeof uid === 'string' ? ` (${uid.slice(0, 256)})` : ''}`;
}

/** An id is put into URL paths, where one made only of dots would name something else. */
export const svixId = z.string().regex(/^(?!\.+$)[\w.:@-]{1,255}$/, 'is not an id');

/** Validates the item's fields that `shape` has, and reports any other field that is not empty. */
export function read<Shape extends z.ZodObject>(run: Run, subject: Subject, item: unknown, shape: Shape) {
  const [given, known] = [Object(item) as Fields, Object.keys(shape.shape)];
  const { data, error } = shape.safeParse(pick(given, known));
  if (error) {
    const issues = error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}.`);
    throw new CannotImport(`${issues.join(' ')} Change that at Svix, and import again.`);
  }
  const isSet = (value: unknown) =>
    Boolean(value) && (typeof value !== 'object' || Object.keys(Object(value)).length > 0);
  const unknown = Object.keys(given).filter((name) => ![...known, ...BOOKKEEPING].includes(name) && isSet(given[name]));
  if (unknown.length > 0) {
    run.report.task(subject, `Unknown fields were not carried: ${unknown.join(', ')}. See at Svix what they do.`);
  }
  return data;
}

export function reportDifferences({ report }: Run, subject: Subject, { conflicts, kept }: Merge): void {
  if (kept.length > 0) report.note(subject, `Changed here since the last import: ${kept.join(', ')}.`);
  if (conflicts.length === 0) return;
  report.task(
    subject,
    `Set both here and at Svix, differently: ${conflicts.join(', ')}. What is here was kept. Give both places the right value.`,
  );
}

/**
 * The message for an item that the last import saw and this one did not. The item is kept, since a token for the wrong
 * environment would look the same.
 */
export const goneFromSvix = (what: string) =>
  `Svix no longer lists it, and it was kept here. ${what}, unless SVIX_AUTH_TOKEN is for another environment than before.`;
