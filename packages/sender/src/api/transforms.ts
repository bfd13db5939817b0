import { z } from 'zod';
import type { Context } from '../context.js';
import { FIXED_HEADERS } from '../model/attempt.js';
import { notFound, SenderError } from '../model/errors.js';
import { MAX_EVENT_TYPES } from '../model/event-type.js';
import { type Filter, STORED_AS, type TransformChoice } from '../model/features.js';
import { channels, eventFilter, id, name } from '../model/fields.js';
import type { Message } from '../model/job.js';
import { isPreset } from '../model/options.js';
import { type Describes, parse } from '../model/parse.js';
import { type Candidate, Selection, type Subscription } from '../policy/selection.js';
import { findEndpoint } from '../store/records/endpoints.js';
import { findEventRow, toEventSummary } from '../store/records/events.js';
import { untransformed } from '../transform/bare-payload.js';
import { type Render, rendererFor } from '../transform/renderer.js';
import { buildEvent, readEvent } from './event.js';
import { checkFilter } from './settings/routing.js';
import { checkName, namesOf, transformChoice } from './settings/transform.js';

const WHAT = 'transforms.preview()';
const WHAT_FILTER = 'transforms.previewFilter()';
const PREVIEWS_PER_TENANT = 8;

/** An event as `send()` takes it, without its tenant. */
export interface SampleEvent {
  /** The event type, such as `order.created`. */
  type: string;
  /** The payload as a value. As with `send()`, give one of `data`, `json` and `body`. */
  data?: unknown | undefined;
  /** The payload as JSON text. */
  json?: string | undefined;
  /** A raw body, which gets no envelope. */
  body?: Uint8Array | string | undefined;
  /** The media type of `body`. */
  contentType?: string | undefined;
  /** The event's channels, as `send()` takes them. */
  channels?: readonly string[] | undefined;
  /** Marks it as a test event. */
  test?: boolean | undefined;
}

export interface PreviewInput {
  /** The tenant that the event and the endpoint belong to. */
  tenant: string;
  /** A transform that need not be saved. Give this or `endpointId`. `null` with `endpointId` is that endpoint with none. */
  transform?: TransformChoice | null;
  /** The endpoint whose saved transform is used. */
  endpointId?: string;
  /** An event that is not stored. Give this or `eventId`. */
  event?: SampleEvent;
  /** One of the tenant's stored events. */
  eventId?: string;
}

/** What would be signed and sent. */
export interface Preview {
  body: Buffer;
  contentType: string;
}

/** Settings that need not be saved. One that is left out selects every event. */
export interface FilterPreviewInput extends Pick<PreviewInput, 'tenant' | 'event' | 'eventId'> {
  /** The event types to try, as an endpoint's `events` takes them. */
  events?: readonly string[];
  /** The channels to try, as an endpoint's `channels` takes them. */
  channels?: readonly string[] | null;
  /** The condition on the payload to try, as an endpoint's `filter` takes it. */
  filter?: Filter | null;
}

export interface FilterPreview {
  matches: boolean;
  /** The settings that keep the event out. */
  excludedBy: ('events' | 'channels' | 'filter')[];
}

export interface OfferedTransform {
  name: string;
  kind: 'function' | 'preset';
}

export interface TransformsApi {
  /** The names that an endpoint's `transform` can be. */
  list(): OfferedTransform[];
  /**
   * Runs a transform and sends nothing. It rejects with `invalid_input` where a delivery would be a dead letter.
   *
   * @example
   * const { body } = await sender.transforms.preview({ tenant, transform: 'slack', event: { type: 'order.paid', data: {} } });
   */
  preview(input: PreviewInput): Promise<Preview>;
  /**
   * Says whether an endpoint with these settings would get an event, and sends nothing.
   *
   * @example
   * const { matches } = await sender.transforms.previewFilter({ tenant, filter: { 'data.status': 'paid' }, eventId });
   */
  previewFilter(input: FilterPreviewInput): Promise<FilterPreview>;
}

// `readEvent()` checks its other fields.
const sampleEvent = z.looseObject({ test: z.boolean().optional() }) as z.ZodType as z.ZodType<SampleEvent, SampleEvent>;

const sample = z
  .strictObject({
    tenant: name,
    event: sampleEvent.optional(),
    eventId: id.optional(),
  })
  .refine((given) => !given.event !== !given.eventId, 'give exactly one of event and eventId.');

const preview = sample
  .safeExtend({ transform: transformChoice.nullish(), endpointId: id.optional() })
  .refine((given) => !given.transform !== !given.endpointId, 'give exactly one of transform and endpointId.');
type Request = z.output<typeof preview>;

const filterPreview = sample.safeExtend({
  events: z.array(eventFilter).min(1).max(MAX_EVENT_TYPES).optional(),
  channels: channels(100).nullish(),
  filter: z.custom<Filter>().nullish(),
});
true satisfies Describes<PreviewInput, typeof preview>;
true satisfies Describes<FilterPreviewInput, typeof filterPreview>;

const EVERY_EVENT: Subscription = { events: '["*"]', channels: null, filter: null };

export function createTransformsApi(context: Context): TransformsApi {
  const { store, settings } = context;
  const underWay = new Map<string, number>();

  async function renderFor({ tenant, transform, endpointId }: Request): Promise<Render> {
    // A template is checked in the process that runs it, so that previews cost the event loop nothing.
    if (typeof transform === 'string') checkName(context, transform);
    if (transform) return rendererFor(context, tenant, transform);
    const row = await store.database.read((sql) => findEndpoint(sql, { tenant, id: endpointId as string }));
    if (transform === null || row.transform === null) return (message) => untransformed(row.scheme, message);
    return rendererFor(context, tenant, JSON.parse(row.transform));
  }

  async function messageOf(
    { tenant, event, eventId }: z.output<typeof sample>,
    what: string,
  ): Promise<Message & Candidate> {
    if (event) {
      const { test, ...content } = event;
      return buildEvent(readEvent({ ...content, tenant }, what), what, settings.now(), test);
    }
    const row = await store.database.read((sql) => findEventRow(sql, eventId as string));
    const message = row?.tenant === tenant && (await store.queue.messages([row.seq], true)).get(row.seq);
    if (!message) throw notFound('event');
    if (message.storedAs === STORED_AS.erased) {
      throw new SenderError('conflict', `${what}: the event's content has been erased. Choose another event.`);
    }
    if (message.storedAs !== STORED_AS.plain) {
      throw new SenderError('key_unavailable', `${what}: none of masterKeys decrypts the event.`);
    }
    return { ...message, channels: toEventSummary(row).channels };
  }

  return {
    list: () => namesOf(context).map((name) => ({ name, kind: isPreset(name) ? 'preset' : 'function' })),

    async previewFilter(input) {
      const request = parse(filterPreview, input, 'invalid_input', WHAT_FILTER);
      checkFilter(request.filter);
      const event = await messageOf(request, WHAT_FILTER);
      const given = { ...request, channels: request.channels?.length ? request.channels : null };
      const excludedBy = (['events', 'channels', 'filter'] as const).filter((setting) => {
        if (!given[setting]) return false;
        const alone = { ...EVERY_EVENT, [setting]: JSON.stringify(given[setting]) };
        return new Selection().add(setting, alone).matching(event).length === 0;
      });
      return { matches: excludedBy.length === 0, excludedBy };
    },

    async preview(input) {
      const request = parse(preview, input, 'invalid_input', WHAT);
      const { tenant } = request;
      const others = underWay.get(tenant) ?? 0;
      if (others >= PREVIEWS_PER_TENANT) {
        const why = `${WHAT}: this tenant has ${PREVIEWS_PER_TENANT} previews under way. Wait for one to end.`;
        throw new SenderError('quota_exceeded', why, { retryAfterSeconds: 1 });
      }
      underWay.set(tenant, others + 1);
      try {
        const render = await renderFor(request);
        const { body, contentType } = await render(await messageOf(request, WHAT));
        return { body, contentType: contentType ?? FIXED_HEADERS['content-type'] };
      } finally {
        const left = (underWay.get(tenant) as number) - 1;
        if (left > 0) underWay.set(tenant, left);
        else underWay.delete(tenant);
      }
    },
  };
}
