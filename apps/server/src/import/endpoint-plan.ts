import type { EndpointStatus } from '@hookseal/sender';
import type { Baseline } from '@hookseal/sender/internal';
import { baselineAfter, digestOf, type Fields, type Merge, merge } from './merge.js';
import { CannotImport } from './run.js';
import { HEADER, type Hold, type SvixEndpoint } from './svix-endpoint.js';

/** If one of these fields is wrong, events go to the wrong place or cannot be verified. */
const ESSENTIAL = ['url', 'secret', 'events', 'channels'];
/** A baseline's keys with this prefix record the holds for which the endpoint has already been paused. */
const HOLD = 'hold ';
/** The value that a new endpoint gets for a setting that was refused. */
const DEFAULTS: Fields = { uid: null, description: '', metadata: {}, rateLimit: null };
const OF_URL = 'Permit the address in the egress policy, or have the customer give another.';

interface Current {
  fields: Fields;
  status: EndpointStatus;
}

export interface Plan {
  /** The fields to take from Svix. */
  taken: string[];
  differences: Merge;
  status: EndpointStatus;
  /** What a person has to do. */
  tasks: string[];
  baseline: Baseline;
}

/** A baseline without its holds. */
export const fieldsIn = (baseline: Baseline): Baseline =>
  Object.fromEntries(Object.entries(baseline).filter(([name]) => !name.startsWith(HOLD)));

/** Decides what becomes of one endpoint. `refusalOf` says why the sender would not take a field's value. */
export function planEndpoint(
  theirs: SvixEndpoint,
  current: Current | undefined,
  baseline: Baseline,
  refusalOf: (field: string) => string | undefined,
): Plan {
  const ours = current?.fields ?? DEFAULTS;
  const start = current ? fieldsIn(baseline) : baselineAfter({}, DEFAULTS, []);
  const differences = merge(start, theirs.fields, ours);
  const missing = theirs.hidden.filter((name) => ours[HEADER + name] === undefined);
  const holds: Hold[] = missing.map((name) => ({
    key: `hidden ${name}`,
    text: `Svix hides the value of its ${name} header. Set that header here.`,
  }));
  if (theirs.transformation) holds.push(theirs.transformation);

  const tasks: string[] = [];
  const refused = differences.taken.filter((field) => {
    const ownHeaders = field === 'url' && current ? headersLeftBehind(theirs, ours, start) : undefined;
    const why = ownHeaders ?? refusalOf(field);
    if (!why) return false;
    const cure = ownHeaders ? 'Set the new URL here.' : field === 'url' ? OF_URL : 'Change it at Svix, or do without.';
    const text = `Its ${field} was not carried. ${why} ${cure}`;
    if (ESSENTIAL.includes(field) && !current) throw new CannotImport(`${text} Then import again.`);
    if (!ESSENTIAL.includes(field) && !field.startsWith(HEADER)) tasks.push(text);
    else holds.push({ key: `${field} ${digestOf(theirs.fields[field])}`, text });
    return true;
  });
  const taken = differences.taken.filter((field) => !refused.includes(field));

  let status = current?.status ?? 'active';
  const isSwitched = taken.includes('disabled');
  if (isSwitched) status = theirs.fields.disabled ? 'disabled' : 'active';
  // Only a new hold pauses the endpoint. Someone who has resumed it since the last import has dealt with the holds that
  // were known then.
  const isNew = ({ key }: Hold) => baseline[HOLD + key] === undefined || isSwitched;
  if (status === 'active' && holds.some(isNew)) status = 'paused';
  if (status !== 'active') {
    const then =
      status === 'paused' ? 'It is paused, so its events wait. Then resume it.' : 'Do so before it is enabled.';
    tasks.push(...holds.map(({ text }) => `${text} ${then}`));
  }
  const next = baselineAfter(start, theirs.fields, [...refused, ...differences.conflicts]);
  for (const { key } of holds) next[HOLD + key] = '';
  return { taken, differences, status, tasks, baseline: next };
}

/**
 * Refuses a move to another host if the endpoint has a header that was set only here. That is a credential for the old
 * host, and whoever changed the URL at Svix must not get it.
 */
function headersLeftBehind(theirs: SvixEndpoint, ours: Fields, baseline: Baseline): string | undefined {
  const [from, to] = [ours.url, theirs.fields.url].map((url) => URL.parse(`${url}`)?.origin ?? false);
  const isOwn = (field: string) =>
    field.startsWith(HEADER) &&
    ![baseline[field], digestOf(theirs.fields[field])].includes(digestOf(ours[field])) &&
    !theirs.hidden.includes(field.slice(HEADER.length));
  if (from === to || !Object.keys(ours).some(isOwn)) return undefined;
  return 'It has moved to another host, and has headers that were set only here.';
}
