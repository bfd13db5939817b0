import { z } from 'zod';
import type { Context } from '../context.js';
import { FIXED_HEADERS } from '../model/attempt.js';
import { notFound, SenderError } from '../model/errors.js';
import { STORED_AS, type TransformChoice } from '../model/features.js';
import { id, name } from '../model/fields.js';
import type { Message } from '../model/job.js';
import { parse } from '../model/parse.js';
import { isPreset } from '../model/transform-options.js';
import { findEndpoint } from '../store/catalog/endpoints.js';
import { first } from '../store/database.js';
import { untransformed } from '../transform/bare-payload.js';
import { type Render, rendererFor } from '../transform/renderer.js';
import { buildEvent, readEvent } from './event.js';
import { checkName, namesOf, transformChoice } from './settings/transform.js';

const WHAT = 'transforms.preview()';
const PREVIEWS_PER_TENANT = 8;

export interface PreviewInput {
  tenant: string;
  /** A transform that need not be saved. Give this or `endpointId`. */
  transform?: TransformChoice;
  /** The endpoint whose saved transform is used. */
  endpointId?: string;
  /** An event as `send()` takes it, which is not stored. Give this or `eventId`. */
  event?: {
    type: string;
    data?: unknown;
    json?: string;
    body?: Uint8Array | string;
    contentType?: string;
    test?: boolean;
  };
  /** One of the tenant's stored events. */
  eventId?: string;
}

/** What would be signed and sent. */
export interface Preview {
  body: Buffer;
  contentType: string;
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
}

const preview = z
  .strictObject({
    tenant: name,
    transform: transformChoice.optional(),
    endpointId: id.optional(),
    event: z.looseObject({ test: z.boolean().optional() }).optional(),
    eventId: id.optional(),
  })
  .refine((given) => !given.transform !== !given.endpointId, 'give exactly one of transform and endpointId.')
  .refine((given) => !given.event !== !given.eventId, 'give exactly one of event and eventId.');
type Request = z.output<typeof preview>;

export function createTransformsApi(context: Context): TransformsApi {
  const { store, settings } = context;
  const underWay = new Map<string, number>();

  async function renderFor({ tenant, transform, endpointId }: Request): Promise<Render> {
    // A template is checked in the process that runs it, so that previews cost the event loop nothing.
    if (typeof transform === 'string') checkName(context, transform);
    if (transform) return rendererFor(context, tenant, transform);
    const row = await store.database.read((sql) => findEndpoint(sql, { tenant, id: endpointId as string }));
    if (row.transform === null) return (message) => untransformed(row.scheme, message);
    return rendererFor(context, tenant, JSON.parse(row.transform));
  }

  async function messageOf({ tenant, event, eventId }: Request): Promise<Message> {
    if (event) {
      const { test, ...content } = event;
      return buildEvent(readEvent({ ...content, tenant }, WHAT), WHAT, settings.now(), test);
    }
    const row = await store.database.read((sql) =>
      first(
        sql
          .selectFrom('hookseal_events')
          .select(['seq', 'tenant'])
          .where('id', '=', eventId as string),
      ),
    );
    const message = row?.tenant === tenant && (await store.queue.messages([row.seq], true)).get(row.seq);
    if (!message) throw notFound('event');
    if (message.storedAs === STORED_AS.erased) {
      throw new SenderError('conflict', `${WHAT}: the event's content has been erased. Choose another event.`);
    }
    if (message.storedAs !== STORED_AS.plain) {
      throw new SenderError('key_unavailable', `${WHAT}: none of masterKeys decrypts the event.`);
    }
    return message;
  }

  return {
    list: () => namesOf(context).map((name) => ({ name, kind: isPreset(name) ? 'preset' : 'function' })),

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
        const { body, contentType } = await render(await messageOf(request));
        return { body, contentType: contentType ?? FIXED_HEADERS['content-type'] };
      } finally {
        const left = (underWay.get(tenant) as number) - 1;
        if (left > 0) underWay.set(tenant, left);
        else underWay.delete(tenant);
      }
    },
  };
}
