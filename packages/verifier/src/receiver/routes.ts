import { filtersFor, requireOption, type Scheme } from '@hookseal/protocol';
import type { Webhook } from '../verify/webhook.js';
import type { WebhookHandler } from './handle.js';
import { ReceiverError } from './receiver-error.js';

/** The literal values of a payload's `type`, where its schema names them. */
type TypesOf<Payload> = Payload extends { type: infer Type extends string }
  ? string extends Type
    ? never
    : Type
  : never;
type Narrowed<Payload, Type> = Payload extends { type: infer Own } ? (Type extends Own ? Payload : never) : never;

/** Handlers by event type: an exact type, a prefix such as `order.*`, or `*`. The most specific one runs. */
type Routes<Request, Tx, Payload> = [TypesOf<Payload>] extends [never]
  ? Readonly<Record<string, WebhookHandler<Request, Tx, Payload>>>
  : { readonly [Type in TypesOf<Payload>]?: WebhookHandler<Request, Tx, Narrowed<Payload, Type>> } & {
      readonly [filter: `${string}*`]: WebhookHandler<Request, Tx, Payload>;
    };

/** One function for every event, or one for each type. An event of any other type is acknowledged. */
export type Handler<Request = unknown, Tx = undefined, Payload = unknown> =
  WebhookHandler<Request, Tx, Payload> | NoInfer<Routes<Request, Tx, Payload>>;

const FILTER = /^(\*|[^*]+(\.\*)?)$/;
const MAX_TYPE_LENGTH = 256;

const tables = new WeakMap<object, Map<string, unknown>>();

/** Throws unless `handler` is a function or a sound table of them. */
export function checkHandler(handler: unknown): void {
  if (typeof handler === 'function') checkFunction(handler, 'The handler');
  else tableOf(handler);
}

/** The function that runs this webhook, if any does. */
export function routeOf<Request, Tx, Payload>(
  handler: Handler<Request, Tx, Payload> | undefined,
  webhook: Webhook,
  scheme: Scheme,
): WebhookHandler<Request, Tx> | undefined {
  if (typeof handler === 'function') return handler as WebhookHandler<Request, Tx>;
  const table = tableOf(handler);
  const { type } = webhook;
  if (type === undefined && !table.has('*')) {
    // Acknowledging it would silently drop every event of a format whose type lies somewhere else.
    throw new ReceiverError('no_type', "The event has no type to route by. Add a '*' handler, or pass one function.");
  }
  const filters = filtersFor(type?.slice(0, MAX_TYPE_LENGTH) ?? '');
  if (scheme.layout.action) {
    // The provider calls the event `issues`, whether or not it has an action that makes it `issues.opened`.
    const event = filters.at(-1)?.split('.')[0] ?? '';
    filters.splice(1, 0, `${event}.*`, event);
  }
  const filter = filters.findLast((each) => table.has(each));
  return filter === undefined ? undefined : (table.get(filter) as WebhookHandler<Request, Tx>);
}

function tableOf(routes: unknown): Map<string, unknown> {
  const known = tables.get(routes as object);
  if (known) return known;
  const entries = typeof routes === 'object' && routes && !Array.isArray(routes) ? Object.entries(routes) : [];
  requireOption(entries.length > 0, 'The handler must be a function, or an object of functions by event type.');
  const table = new Map<string, unknown>();
  for (const [given, handler] of entries) {
    const [filter, label] = [given.trim().toLowerCase(), `The handler for ${JSON.stringify(given)}`];
    requireOption(FILTER.test(filter), `${label} would never run. Use an exact type, a prefix such as order.*, or *.`);
    requireOption(!table.has(filter), `${label} is given twice; letter case is ignored.`);
    checkFunction(handler, label);
    table.set(filter, handler);
  }
  tables.set(routes as object, table);
  return table;
}

function checkFunction(handler: unknown, label: string): void {
  requireOption(
    typeof handler === 'function' && handler.length <= 2,
    `${label} must be a function of (webhook, context). A framework's own handler goes after verifyWebhook(options).`,
  );
}
