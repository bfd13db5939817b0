import { type BatchItem, withDeadline } from '@hookseal/protocol';
import type { Inbox } from '../inbox/contract.js';
import type { Lease } from '../inbox/lease.js';
import { type PayloadSchema, tryValidating, validate } from '../verify/schema.js';
import { VerifiedWebhook, type Webhook } from '../verify/webhook.js';
import { toAnswer } from './answer.js';
import { type AnyHandler, Context } from './context.js';
import { identifyItem } from './identity.js';
import { runOnce, type Work } from './leased.js';
import type { Reporter } from './outcome.js';
import { routeOf, takesItems } from './routes.js';
import type { Terms } from './terms.js';
import { failed, refused, type Verdict, worseOf } from './verdict.js';

/** With a store that answers at once, a long batch would otherwise keep the whole process waiting. */
export const TURN_MS = 20;
/**
 * The next item of a batch waits at most this share of the handler's time for the one before. Otherwise an item that
 * hangs would use all of that time, at every attempt.
 */
const PATIENCE = 0.1;

/** What a receiver or a worker knows about one verified event. */
export interface Occasion {
  terms: Terms;
  handler: unknown;
  schema: PayloadSchema | undefined;
  inbox: Inbox<unknown> | undefined;
  report: Reporter;
  source: string | undefined;
  request?: unknown;
  tenant?: unknown;
  /** The status that has been sent on the request's own response, if any. */
  sentStatus?: (() => number | undefined) | undefined;
}

/** The items to run one by one, or undefined if the webhook runs whole. */
export function itemsToRun(
  { terms: { scheme }, handler }: Occasion,
  webhook: Webhook,
): readonly BatchItem[] | undefined {
  if (!scheme.itemsOf || !takesItems(handler, webhook)) return undefined;
  return scheme.itemsOf(VerifiedWebhook.received(webhook).payload);
}

/**
 * Finds the webhook's handler and validates it. Undefined if no handler is for its type.
 *
 * Routing comes first, or a schema of the handled types would refuse the others, and the sender would retry them. For the
 * same reason the schema never keeps an event from the `*` route.
 */
export function workFor(occasion: Occasion, webhook: Webhook): Work | undefined | Promise<Work> {
  const { schema, handler, terms } = occasion;
  const route = routeOf(handler, webhook, terms.scheme);
  if (!route) return undefined;
  const work: Work = (lease) => call(route.run, webhook, occasion, lease);
  if (!schema) return work;
  return (route.isForAny ? tryValidating(webhook, schema) : validate(webhook, schema)).then(() => work);
}

/** Never rejects. */
async function call(run: AnyHandler, webhook: Webhook, occasion: Occasion, lease?: Lease<unknown>): Promise<Verdict> {
  const { terms, request, source, tenant, sentStatus } = occasion;
  const context = new Context(request, source, tenant, lease);
  try {
    const result = await run(webhook, context);
    // A failure that the handler sent itself must not complete the event, or its retry would never run. If the handler never
    // took the request, something else sent that status, such as a timeout middleware, and it is ignored.
    const sent = lease && Context.gaveRequest(context) && sentStatus?.();
    const made = toAnswer(sent && sent >= 300 ? { status: sent } : result, terms.scheme, terms.accepted);
    const answer = made instanceof Promise ? await made : made;
    return { reason: answer.status < 300 ? 'handled' : 'handler_declined', answer };
  } catch (error) {
    return failed(error);
  }
}

/** Runs each item by itself, in order. One that fails does not hold the others, and the retry runs only what is left. */
export function batchWork(occasion: Occasion, webhook: Webhook, items: readonly BatchItem[], identity: string): Work {
  const { terms, inbox, source, report } = occasion;

  async function runItem(item: Webhook, index: number): Promise<Verdict> {
    const work = await workFor(occasion, item);
    if (!work) return { reason: 'ignored', answer: terms.accepted };
    if (!inbox || source === undefined) return work(undefined);
    const own = await identifyItem(items[index] as BatchItem, index, identity);
    return runOnce(inbox, [own], work, { terms, source, webhook: item, report });
  }

  return async (lease) => {
    let worst: Verdict | undefined;
    let [isPartial, isInboxDown, turnEndsAt] = [false, false, performance.now() + TURN_MS];
    const slow: Promise<void>[] = [];

    async function settle(item: Webhook, index: number): Promise<void> {
      const verdict = await runItem(item, index).catch(refused);
      report(verdict, source, item);
      isPartial ||= verdict.reason === 'ignored';
      isInboxDown ||= verdict.reason === 'inbox_unavailable';
      worst = worseOf(worst, verdict);
    }

    for (const [index, each] of items.entries()) {
      if (lease?.isLost || isInboxDown) break;
      const settled = settle(VerifiedWebhook.item(webhook, each, index), index);
      await withDeadline(settled, terms.policy.maxHandlerMs * PATIENCE).catch(() => slow.push(settled));
      if (performance.now() < turnEndsAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      turnEndsAt = performance.now() + TURN_MS;
    }
    await Promise.all(slow);
    return { reason: 'handled', answer: terms.accepted, ...worst, isPartial, isReported: items.length > 0 };
  };
}
