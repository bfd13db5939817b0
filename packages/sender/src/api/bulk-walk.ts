import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../context.js';
import { eventFilter, id, type Moment, moment, name, type TenantInput } from '../model/fields.js';
import type { PageRequest, Position } from '../model/page.js';
import type { Describes } from '../model/parse.js';
import { type BulkPreview, PASSED_OVER, type PassedOver } from '../model/replay.js';
import type { DeliveryRow } from '../store/records/deliveries.js';
import { lastEvent } from '../store/records/events.js';
import { tenantAfter } from '../store/records/routes.js';
import { type DeliveryFilter, searchWithin } from '../store/records/search.js';

export const BATCH = 250;
const STEPS_PER_BATCH = 3;
/** How long one call of a preview spends counting. It then finishes the batch that is under way, and returns. */
const PREVIEW_MS = 100;

/** Stands for the tenant of a replay that spans them all. No tenant has an empty name. */
export const EVERY_TENANT = '';

export const range = z.strictObject({
  tenant: name,
  endpointId: id.optional(),
  eventType: eventFilter.optional(),
  since: moment.optional(),
  until: moment.optional(),
});

/** Some of a tenant's deliveries. */
export interface DeliveryRange extends TenantInput {
  /** Default: all of the tenant's endpoints. */
  endpointId?: string | undefined;
  /** A type, or a prefix such as `order.*`. */
  eventType?: string | undefined;
  /** Leaves out events that were sent before this time. */
  since?: Moment | undefined;
  /** Leaves out events that were sent from this time on. */
  until?: Moment | undefined;
}

/** Ties a bulk action to its preview. */
export interface Previewed {
  /**
   * The `seen` value from a preview. Given this, an action takes no more than the preview counted, and a preview
   * continues the count.
   */
  seen?: string | undefined;
}

true satisfies Describes<DeliveryRange, typeof range>;

/** How many disabled endpoints a count remembers. Its `seen` has to fit in a URL. */
const MAX_DISABLED = 400;

const whole = z.int().min(0);
const place = z.strictObject({ tenant: z.string().regex(/^\P{Cc}+$/u), position: z.tuple([whole, whole]) });
const mark = z.strictObject({
  asOf: z.number(),
  lastEvent: whole,
  count: whole,
  passedOver: z.record(z.enum(PASSED_OVER), whole),
  /** The endpoints that were disabled when the count met them. They stay out even if they are resumed. */
  disabled: z.array(whole).max(MAX_DISABLED),
  /** How far the count has come, unless it got to the end. */
  place: place.optional(),
});
export type Place = z.output<typeof place>;
export type Mark = z.output<typeof mark>;

export const seen = z
  .string()
  .trim()
  .max(8000)
  .transform((text, context) => {
    try {
      return mark.parse(JSON.parse(Buffer.from(text, 'base64url').toString()));
    } catch {
      context.addIssue({ code: 'custom', message: 'must be the seen of a preview' });
      return z.NEVER;
    }
  })
  .optional();

/** The limits of a walk. It takes only deliveries that had ended by `asOf`, from just past `after` up to `through`. */
export interface Bounds {
  asOf: number;
  lastEvent: number;
  disabled?: number[];
  after?: Place;
  through?: Place;
}

export interface Batch<Row> {
  wanted: Row[];
  passedOver: PassedOver[];
  /** The disabled endpoints among its rows. */
  disabled?: number[];
  place: Place;
}

/** Goes through the candidates of a bulk action, oldest first. The action and its preview use the same walk. */
export type Walk<Row> = (bounds: Bounds) => AsyncIterable<Batch<Row>>;

/** The ended deliveries that match a filter, one tenant after another. `sort` says which are wanted. */
export function walkDeliveries(
  { store: { database } }: Context,
  filter: DeliveryFilter,
  sort: (rows: DeliveryRow[], bounds: Bounds) => Promise<Omit<Batch<DeliveryRow>, 'place'>>,
): Walk<DeliveryRow> {
  const isOfAll = filter.tenant === EVERY_TENANT;
  const following = (tenant: string) => database.read((sql) => tenantAfter(sql, tenant));

  return async function* (bounds) {
    const { asOf, lastEvent, after, through } = bounds;
    let tenant = isOfAll ? (after?.tenant ?? (await following(EVERY_TENANT))) : filter.tenant;
    while (tenant) {
      const isLast = !isOfAll || tenant === through?.tenant;
      const [event, endpoint] = through && isLast ? through.position : [lastEvent, Infinity];
      const isSeen = (row: DeliveryRow) =>
        (row.finished_at ?? 0) <= asOf && (row.event < event || row.endpoint <= endpoint);
      const bounded = { ...filter, tenant, lastEvent: Math.min(event, lastEvent) };
      let cursor: Position | undefined = tenant === after?.tenant ? after.position : [0, 0];
      while (cursor && cursor[0] <= bounded.lastEvent) {
        const page: PageRequest = { cursor, limit: BATCH };
        const { rows, next } = await searchWithin(STEPS_PER_BATCH, database, bounded, page, 'asc');
        cursor = next;
        yield { ...(await sort(rows.filter(isSeen), bounds)), place: { tenant, position: next ?? [lastEvent + 1, 0] } };
        await nextTurn();
      }
      tenant = isLast ? undefined : await following(tenant);
    }
  };
}

/** Continues the count from where `earlier` stopped, for a short time. */
export async function preview<Row>(context: Context, walk: Walk<Row>, earlier?: Mark): Promise<BulkPreview> {
  const deadline = performance.now() + PREVIEW_MS;
  const { place: after, ...counted }: Mark = earlier ?? {
    asOf: context.settings.now(),
    lastEvent: await context.store.database.read(lastEvent),
    count: 0,
    disabled: [],
    passedOver: Object.fromEntries(PASSED_OVER.map((reason) => [reason, 0])) as Mark['passedOver'],
  };
  const upTo = (place?: Place) => ({
    count: counted.count,
    passedOver: counted.passedOver,
    isComplete: !place,
    seen: Buffer.from(JSON.stringify({ ...counted, place })).toString('base64url'),
  });
  if (earlier && !after) return upTo();
  for await (const { wanted, passedOver, disabled = [], place } of walk({ ...counted, after })) {
    counted.count += wanted.length;
    counted.disabled = [...new Set([...counted.disabled, ...disabled])].slice(0, MAX_DISABLED);
    for (const reason of passedOver) counted.passedOver[reason]++;
    if (performance.now() >= deadline) return upTo(place);
  }
  return upTo();
}

/** The batches to act on: with `seen`, no more than its preview counted, and none that came later. */
export async function* batchesOf<Row>({ store }: Context, walk: Walk<Row>, seen?: Mark): AsyncIterable<Row[]> {
  // A walk always has bounds. Without them, it would follow a busy tenant's new deliveries for ever.
  const bounds = seen
    ? { ...seen, through: seen.place }
    : { asOf: Infinity, lastEvent: await store.database.read(lastEvent) };
  let left = seen?.count ?? Infinity;
  for await (const { wanted } of walk(bounds)) {
    const some = wanted.slice(0, left);
    if (some.length > 0) yield some;
    left -= some.length;
    if (left === 0) return;
  }
}
