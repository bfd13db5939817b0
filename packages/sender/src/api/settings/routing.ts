import { filtersFor } from '@hookseal/protocol';
import { z } from 'zod';
import type { Context } from '../../context.js';
import { hasCode, SenderError } from '../../model/errors.js';
import type { Filter } from '../../model/features.js';
import { channels } from '../../model/fields.js';
import { canMatch, type Shape } from '../../policy/filter-reach.js';
import { parseFilter } from '../../policy/filter-syntax.js';
import { isNoticeFilter } from '../../policy/notices.js';
import type { Program, Sql } from '../../store/database.js';
import type { StoredCatalog } from '../../store/records/event-types.js';
import { jsonSchemaOf } from '../event-catalog.js';
import { storedTypesOf } from '../stored-types.js';
import { json, setting } from './setting.js';

const refuse = (field: string, message: string) =>
  new SenderError('invalid_input', message, {
    issues: [{ path: [field], message: message.replace(new RegExp(`^${field}:? `), '') }],
  });

export function checkFilter(filter: Filter | null | undefined): void {
  try {
    if (filter != null) parseFilter(filter);
  } catch (error) {
    throw hasCode(error, 'invalid_input') ? refuse('filter', error.message) : error;
  }
}

export const routingSetting = setting({
  fields: {
    channels: channels(100).nullish(),
    filter: z.custom<Filter>().nullish(),
  },
  columns(given) {
    checkFilter(given.filter);
    return { channels: json(given.channels?.length === 0 ? null : given.channels), filter: json(given.filter) };
  },
});

/** The columns that say which events an endpoint gets. */
interface Selection {
  tenant: string;
  events?: string;
  filter?: string | null;
}

const needsCheck = ({ catalog }: Context, before: Partial<Selection>, next: Selection) =>
  next.events !== before.events
    ? Boolean(catalog || next.filter)
    : Boolean(next.filter) && next.filter !== before.filter;

/** Refuses types and filters that the catalog shows can select nothing. Call it before the endpoint is written. */
export function* checkSelection(
  sql: Sql,
  context: Context,
  before: Partial<Selection>,
  next: Selection,
): Program<void> {
  if (needsCheck(context, before, next)) checkReach(context, yield* storedTypesOf(context).readIn(sql), before, next);
}

const typesOf = ({ events }: Partial<Selection>) => new Set<string>(JSON.parse(events ?? '["*"]'));

function checkReach(context: Context, { entries }: StoredCatalog, before: Partial<Selection>, next: Selection): void {
  const [inCode, notices] = [context.catalog, context.settings.notifications];
  const [had, wanted] = [typesOf(before), typesOf(next)];
  const listed = [...new Set([...entries.keys(), ...(inCode?.keys() ?? [])])];
  // Notices are in no catalog, and `notifySetting` checks their names.
  const ofNotices = notices ? [...wanted].filter(isNoticeFilter) : [];
  if (inCode) {
    const offered = new Set([...listed.flatMap(filtersFor), ...ofNotices]);
    // A filter that the endpoint already has may name a type that has since been withdrawn.
    const unknown = [...wanted].find((each) => !offered.has(each) && !had.has(each));
    if (unknown) throw refuse('events', `events: ${unknown} matches no event type in the catalog.`);
  } else if ([...wanted].some((each) => !entries.has(each))) {
    // A prefix, like an unlisted name, also selects types that are not in the catalog. Their data can have any shape, so
    // the filter cannot be checked.
    return;
  }
  if (!next.filter || ofNotices.length > 0 || next.tenant === notices?.operatorTenant) return;

  function envelopeOf(folded: string): Shape {
    const [code, stored] = [inCode?.get(folded), entries.get(folded)];
    const data = code ? (jsonSchemaOf(code) ?? true) : stored?.enforced && stored.schema;
    if (!data) return true;
    // A stored type is sent in whatever letter case the caller used, so only a type in code has one known spelling.
    const type = code ? { const: code.type } : { type: 'string' };
    const properties = { type, timestamp: { type: 'string' }, data: data as Shape };
    return { type: 'object', properties, additionalProperties: false };
  }
  const condition = parseFilter(JSON.parse(next.filter));
  const selected = listed.filter((folded) => filtersFor(folded).some((each) => wanted.has(each)));
  if (selected.some((folded) => canMatch(condition, envelopeOf(folded)))) return;
  throw refuse(
    'filter',
    "filter can match no event of the endpoint's types in the catalog. Check its names, and the kinds of its values: " +
      'it looks at the envelope, which has type, timestamp and data.',
  );
}
