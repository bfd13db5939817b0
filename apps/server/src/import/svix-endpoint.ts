// Reads an endpoint at Svix and an endpoint here into the same form, so that they can be compared.
import { endpointIn, fromSvixEndpoint } from '@hookseal/api/internal';
import type { Endpoint } from '@hookseal/sender';
import { z } from 'zod';
import { digestOf, type Fields } from './merge.js';
import type { Subject } from './report.js';
import { CannotImport, type Run, read, svixId } from './run.js';
import { path } from './svix-client.js';

/** The application that an endpoint is in. A dry run has no `tenant` for one that it would make. */
export interface Home {
  app: string;
  name: string;
  tenant: string | undefined;
}

/** A reason to pause an endpoint: a setting that was not imported, without which its requests would be wrong. */
export interface Hold {
  /** Identifies the cause. It stays the same from one import to the next. */
  key: string;
  /** What is missing, and how to supply it. */
  text: string;
}

export interface SvixEndpoint {
  id: string;
  fields: Fields;
  /** The names of the headers whose values Svix does not show. */
  hidden: string[];
  transformation: Hold | undefined;
}

/** Each header is a field of its own, so that one that was added here survives a change to the others. */
export const HEADER = 'header ';

const listed = endpointIn.omit({ secret: true, headers: true }).extend({ id: svixId, version: z.number().nullish() });
const secretOut = z.object({ key: z.string() });
const headersOut = z.object({ headers: z.record(z.string(), z.string()), sensitive: z.array(z.string()) });
const transformationOut = z.object({ enabled: z.boolean().nullish(), code: z.string().nullish() });
/** The statuses and codes with which a server answers if it does not support transformations. */
const NOT_BUILT = [404, 405, 501, 'not_supported'];

type Settings = Pick<ReturnType<typeof fromSvixEndpoint>, 'url' | 'uid' | 'description' | 'metadata'> & {
  events?: readonly string[];
  channels?: readonly string[] | null;
};

function fieldsOf(settings: Settings, others: Fields, headers: Record<string, string>): Fields {
  const { url = '', uid, description = '', events = [], channels, metadata } = settings;
  const asSet = (names: readonly string[]) => [...new Set(names)].sort();
  return {
    url: URL.parse(url)?.href.replace(/#.*/, '') ?? url,
    uid,
    // A description is one line here.
    description: description.replace(/\s*[\t\r\n]\s*/g, ' '),
    events: asSet(events.map((type) => type.toLowerCase())),
    channels: asSet(channels ?? []),
    metadata,
    ...others,
    ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [HEADER + name.toLowerCase(), value])),
  };
}

export async function readTheirs(run: Run, { app }: Home, subject: Subject, item: unknown): Promise<SvixEndpoint> {
  const { id, version, filterTypes, ...given } = read(run, subject, item, listed);
  if ((version ?? 1) !== 1) {
    run.report.task(subject, `Its version, ${version}, was not carried. If your code reads it, keep it in metadata.`);
  }
  const base = path`/app/${app}/endpoint/${id}`;
  const { key } = await run.svix.get(`${base}/secret`, secretOut);
  if (key.startsWith('whpk_')) {
    throw new CannotImport(
      'It signs with a private key that Svix does not show. Make it here, and give the customer its new key.',
    );
  }
  const { headers, sensitive } = await run.svix.get(`${base}/headers`, headersOut);
  const { enabled, code } = (await run.svix.find(`${base}/transformation`, transformationOut, NOT_BUILT)) ?? {};
  const { secret, ownLimits, ...settings } = fromSvixEndpoint({
    ...given,
    eventTypes: given.eventTypes ?? filterTypes,
    secret: key,
  });
  const hidden = sensitive.map((name) => name.toLowerCase());
  const shown = Object.fromEntries(Object.entries(headers).filter(([name]) => !hidden.includes(name.toLowerCase())));
  const text = 'Its transformation was not carried. Give the endpoint a transform that does the same.';
  return {
    id,
    fields: fieldsOf(settings, { secret, rateLimit: ownLimits?.rateLimit, disabled: given.disabled ?? false }, shown),
    hidden,
    transformation: enabled && code?.trim() ? { key: `transformation ${digestOf(code)}`, text } : undefined,
  };
}

export async function readOurs({ internals: { reveal } }: Run, endpoint: Endpoint): Promise<Fields> {
  const { tenant, id, ownLimits, status } = endpoint;
  const [secret, headers] = [await reveal.secret({ tenant, id }), await reveal.headers({ tenant, id })];
  return fieldsOf(endpoint, { secret, rateLimit: ownLimits.rateLimit, disabled: status === 'disabled' }, headers);
}

/**
 * The sender's input for the fields in `names`. The sender replaces headers as a whole, so if the URL or any header is
 * named, all headers are included.
 */
export function settingsOf(fields: Fields, names: readonly string[]): Fields {
  const settings: Fields = {};
  for (const name of names) {
    if (name === 'rateLimit') settings.ownLimits = { rateLimit: fields.rateLimit };
    else if (name !== 'disabled' && !name.startsWith(HEADER)) settings[name] = fields[name];
  }
  if (names.some((name) => name === 'url' || name.startsWith(HEADER))) {
    const headers = Object.entries(fields).filter(([name, value]) => name.startsWith(HEADER) && value !== undefined);
    settings.headers = Object.fromEntries(headers.map(([name, value]) => [name.slice(HEADER.length), value]));
  }
  return settings;
}
