import type { Context } from '../context.js';
import { SenderError } from '../model/errors.js';
import { type EventInput, prepareEvent } from './event.js';
import { GroupCommit } from './group-commit.js';

const MAX_EVENTS_PER_CALL = 10_000;

export interface SendResult {
  /** The `webhook-id` of every attempt to every endpoint. */
  id: string;
}

export interface SendApi {
  /**
   * Queues an event for each of the tenant's endpoints that subscribes to its type. Resolves once that is durable.
   *
   * @example
   * const { id } = await sender.send({ tenant: 'acme', type: 'order.created', data: { total: 4200 } });
   */
  send(event: EventInput): Promise<SendResult>;
  /** Queues up to 10,000 events, all or none. Results come in the same order. */
  sendMany(events: readonly EventInput[]): Promise<SendResult[]>;
}

export function createSendApi({ store, settings, wake }: Context): SendApi & { flush(): Promise<void> } {
  const commits = new GroupCommit(async (events) => wake((await store.queue.enqueue(events)).lanes));
  return {
    async send(input) {
      const event = prepareEvent(input, 'send()', settings.now());
      await commits.add([event]);
      return { id: event.id };
    },
    async sendMany(inputs) {
      if (!Array.isArray(inputs) || inputs.length > MAX_EVENTS_PER_CALL) {
        throw new SenderError('invalid_input', `sendMany() takes an array of at most ${MAX_EVENTS_PER_CALL} events.`);
      }
      const now = settings.now();
      const events = Array.from(inputs, (input, index) => prepareEvent(input, `sendMany(), event ${index}`, now));
      if (events.length > 0) await commits.add(events);
      return events.map(({ id }) => ({ id }));
    },
    flush: () => commits.flush(),
  };
}
