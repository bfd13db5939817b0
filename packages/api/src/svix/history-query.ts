import type { Page } from '@hookseal/sender';
import { fields } from '@hookseal/sender/internal';
import { z } from 'zod';
import { JsonText } from '../core/exchange.js';
import type { Call, Services } from '../core/route.js';
import { type Application, requireSameApplication } from './application.js';
import { requireEndpoint } from './change-endpoint.js';
import { withMember } from './message.js';
import { commaList, flag, listQuery } from './paging.js';

const MAX_TYPES = 50;

export const ofMessage = z.object({ msg: fields.name });
export const ofEndpoint = z.object({ id: fields.name });

export const eventTypes = z.array(fields.eventType).max(MAX_TYPES);
export const contentQuery = z.strictObject({ with_content: flag.default(true) });

/** The query parameters of every list of messages or attempts. */
export const historyQuery = listQuery.extend({
  ...contentQuery.shape,
  channel: fields.name.optional(),
  tag: fields.name.optional(),
  before: fields.moment.optional(),
  after: fields.moment.optional(),
  // Clients write an empty list as an empty value.
  event_types: commaList
    .transform((types) => types.filter(Boolean))
    .pipe(eventTypes)
    .optional(),
});

export function searchOf(query: z.output<typeof historyQuery>) {
  const { iterator: cursor, limit, channel, tag, before: until, after, event_types: types } = query;
  const since = after === undefined ? undefined : after + 1;
  return {
    cursor,
    limit,
    channel,
    tag,
    since,
    until,
    types: types?.length ? types : undefined,
    withContent: query.with_content,
  };
}

/** Writes a page as one of Svix's lists. `write` gives the JSON of each item. */
export function writeList<Item>({ items, nextCursor }: Page<Item>, write: (item: Item) => string): JsonText {
  const ends = { done: nextCursor === null, iterator: nextCursor, prevIterator: null };
  return new JsonText(withMember(ends, 'data', `[${items.map((item) => write(item))}]`));
}

/** The id of the message that the path names by its id or its `eventId`. */
export async function eventIdOf(call: Call<{ msg: string }>, services: Services): Promise<string> {
  const { id } = await services.internals.history.message({ tenant: call.tenant, id: call.params.msg });
  await requireSameApplication(services, call);
  return id;
}

/** Our own id of the endpoint that a Svix client names by its id or uid. */
export const endpointIdOf = async (app: Application, id: string, services: Services) =>
  (await requireEndpoint(services, app, id)).id;
