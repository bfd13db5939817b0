import { filtersFor, type Provider, requireOption } from '@hookseal/protocol';
import type { Webhook } from '../verify/webhook.js';
import type { AnyHandler } from './context.js';
import { ReceiverError } from './receiver-error.js';

interface Route {
  run: AnyHandler;
  /** It is the `*` route. */
  isForAny: boolean;
}

const FILTER = /^(?:\*|[^*]+|[^*]+([./:_])\*)$/;
const MAX_TYPE_LENGTH = 256;

const tables = new WeakMap<object, Map<string, Route>>();

/** Throws unless `handler` is a function or a sound table of them. Given the scheme, each route must be able to match. */
export function checkHandler(handler: unknown, scheme: Provider | undefined): void {
  if (typeof handler === 'function') checkFunction(handler, 'The handler');
  else for (const filter of tableOf(handler).keys()) if (scheme && filter !== '*') checkFilter(filter, scheme);
}

/** Whether a batch is run item by item. A single function gets it whole, and so does a route for the batch's own type. */
export function takesItems(handler: unknown, { type }: Webhook): boolean {
  return typeof handler !== 'function' && !tableOf(handler).has(type?.toLowerCase() ?? '');
}

/** The route that runs this webhook, if any does. */
export function routeOf(handler: unknown, webhook: Webhook, scheme: Provider): Route | undefined {
  if (typeof handler === 'function') return { run: handler as AnyHandler, isForAny: false };
  const table = tableOf(handler);
  const { type } = webhook;
  if (type === undefined && !table.has('*')) {
    // Acknowledging it would silently drop every event of a format whose type lies somewhere else.
    throw new ReceiverError('no_type', "The event has no type to route by. Add a '*' handler, or pass one function.");
  }
  const filter = filtersOf(type?.slice(0, MAX_TYPE_LENGTH).toLowerCase() ?? '', scheme).findLast((each) =>
    table.has(each),
  );
  return filter === undefined ? undefined : table.get(filter);
}

/** The most specific last. A route may join its words as the provider does, or with dots. */
function filtersOf(type: string, { typeSeparator, layout }: Provider): string[] {
  const separator = typeSeparator || '.';
  const dotted = filtersFor(type.replaceAll(separator, '.'));
  if (layout.action) {
    // The provider calls the event `issues`, whether or not it has an action that makes it `issues.opened`.
    const event = type.split('.')[0] ?? '';
    dotted.splice(1, 0, `${event}.*`, event);
  }
  if (separator === '.') return dotted;
  const asSent = (filter: string) => (filter.endsWith('*') ? `${type.slice(0, filter.length - 1)}*` : type);
  return dotted.flatMap((filter) => [filter, asSent(filter)]);
}

function checkFilter(filter: string, { name, typeSeparator }: Provider): void {
  const never = `The handler for ${JSON.stringify(filter)} would never run:`;
  requireOption(typeSeparator !== undefined, `${never} the ${name} scheme's events have no type. Pass one function.`);
  const mark = FILTER.exec(filter)?.[1];
  if (mark === undefined) return;
  requireOption(typeSeparator, `${never} each type of the ${name} scheme is one word. Use an exact type, or *.`);
  requireOption(
    mark === '.' || mark === typeSeparator,
    `${never} a prefix of the ${name} scheme's types ends in "${typeSeparator}*".`,
  );
}

function tableOf(routes: unknown): Map<string, Route> {
  const known = tables.get(routes as object);
  if (known) return known;
  const entries = typeof routes === 'object' && routes && !Array.isArray(routes) ? Object.entries(routes) : [];
  requireOption(entries.length > 0, 'The handler must be a function, or an object of functions by event type.');
  const table = new Map<string, Route>();
  for (const [given, run] of entries) {
    const [filter, label] = [given.trim().toLowerCase(), `The handler for ${JSON.stringify(given)}`];
    requireOption(FILTER.test(filter), `${label} would never run. Use an exact type, a prefix such as order.*, or *.`);
    requireOption(!table.has(filter), `${label} is given twice; letter case is ignored.`);
    checkFunction(run, label);
    table.set(filter, { run, isForAny: filter === '*' });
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
