import { type BatchedEvent, isBatchId, splitBatch, WebhookError, writeReceipt } from '@hookseal/protocol';
import { VerifiedWebhook, type Webhook } from '../verify/webhook.js';
import { terse } from './answer.js';
import { type Occasion, TURN_MS } from './dispatch.js';
import { ReceiverError } from './receiver-error.js';
import { isSuccess, refused, type Verdict, worseOf } from './verdict.js';

const ID_HEADERS = ['webhook-id', 'svix-id'];

/** Whether Hookseal's sender has put several events in this request. */
export const isOwnBatch = ({ terms }: Occasion, webhook: Webhook) =>
  terms.scheme.name === 'standard' && isBatchId(webhook.id);

/**
 * Takes each event of such a batch just as if it had come alone, so the inbox knows nothing of the batch itself. No two of
 * them have the same ordering key, so one that fails need not hold the others.
 */
export class OwnBatches {
  /** The handler writes the response itself, which it can do for only one event of a request. */
  takesOneAtATime = false;

  async receive(occasion: Occasion, batch: Webhook, take: (event: Webhook) => Promise<Verdict>): Promise<Verdict> {
    const { terms, source, report, sentStatus } = occasion;
    const events = splitBatch(batch.body);
    if (!events) throw new WebhookError('invalid_payload', "The id is a batch's, but the body is not laid out as one.");
    if (events.length > 1 && this.takesOneAtATime) throw oneAtATime();

    const accepted = events.map(() => false);
    let worst: Verdict | undefined;
    let turnEndsAt = performance.now() + TURN_MS;
    for (const [index, each] of events.entries()) {
      const event = alone(occasion, batch, each);
      const verdict = await take(event).catch(refused);
      report(verdict, source, event);
      if (events.length === 1) return { ...verdict, isReported: true };
      accepted[index] = isSuccess(verdict);
      worst = worseOf(worst, verdict);
      const sent = sentStatus?.() ?? 0;
      this.takesOneAtATime ||= sent >= 200 && sent < 300;
      // Once a failure has been sent, the remaining events are skipped, because the sender will send them again.
      if (verdict.reason === 'inbox_unavailable' || sent >= 300) break;
      if (performance.now() < turnEndsAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      turnEndsAt = performance.now() + TURN_MS;
    }
    if (!accepted.includes(false)) return { reason: 'handled', answer: terms.accepted, isReported: true };
    const { status, headers } = worst?.answer ?? terse(503);
    const wait = headers['retry-after'];
    const answer = {
      status,
      headers: { ...terse(500).headers, ...(wait && { 'retry-after': wait }) },
      body: writeReceipt(accepted),
    };
    return { reason: worst?.reason ?? 'handler_declined', answer, isReported: true };
  }
}

function alone({ terms }: Occasion, batch: Webhook, { id, body }: BatchedEvent): Webhook {
  function header(name: string): string | undefined {
    const value = batch.header(name);
    if (value === undefined) return undefined;
    return ID_HEADERS.includes(name) ? id : name === 'content-length' ? String(body.length) : value;
  }
  return new VerifiedWebhook(terms.scheme, { id, timestampMs: batch.timestamp?.getTime() }, batch, body, header);
}

const oneAtATime = () =>
  new ReceiverError(
    'body_too_large',
    'This route answers the request itself, so it takes one event at a time, and the sender will now send them singly. ' +
      'To take whole batches, pass verifyWebhook() a handler that returns its answer.',
  );
