import { z } from 'zod';
import { type Route, route } from '../../core/route.js';
import { bodyAsText } from '../body-text.js';
import { ofObject } from '../fields.js';

const PATH = '/tenants/{tenant}/endpoints/{id}/pull';
const shared = { method: 'post', access: 'events:pull', params: ofObject } as const;

const leaseSeconds = z.number().optional().describe("How long the events are this reader's, 1 to 3,600. Default 60.");
const answer = z.strictObject({ receipts: z.array(z.string()).describe('Up to 1,000, from reads of this endpoint.') });
const outcome = z.object({ stale: z.array(z.string()).describe('The receipts that were too old for this call.') });

const pulledEvent = z.object({
  receipt: z.string(),
  id: z.string(),
  type: z.string(),
  deliveryId: z.string(),
  attempt: z.int(),
  headers: z.record(z.string(), z.string()).describe('Those that a push would have had, with the signature.'),
  body: z.string().describe('The signed bytes.'),
  encoding: z.enum(['utf8', 'base64']).describe('base64 if the body is not text.'),
});

export const pullRoutes: Route[] = [
  route({
    ...shared,
    name: 'readPulledEvents',
    summary: 'Read the events of a pull endpoint, with a long poll',
    path: PATH,
    isLongPoll: true,
    body: z.strictObject({
      limit: z.number().optional().describe('Up to 1,000. Default 100.'),
      waitSeconds: z.number().optional().describe('How long to wait if nothing is due, up to 55. Default 0.'),
      leaseSeconds,
    }),
    response: z.object({ events: z.array(pulledEvent) }),
    async handle({ params, body, ending }, { sender }) {
      const { events } = await sender.pull.read({ ...params, ...body, signal: ending() });
      return { events: events.map((event) => ({ ...event, ...bodyAsText(event.body) })) };
    },
  }),
  route({
    ...shared,
    name: 'acknowledgePulledEvents',
    summary: 'Acknowledge events that were read. It is safe to repeat',
    path: `${PATH}/acknowledge`,
    body: answer,
    isSafeToRepeat: true,
    response: outcome,
    handle: ({ params, body }, { sender }) => sender.pull.acknowledge({ ...params, ...body }),
  }),
  route({
    ...shared,
    name: 'releasePulledEvents',
    summary: 'Give events back, as failed attempts',
    path: `${PATH}/release`,
    body: answer.extend({
      delaySeconds: z.number().optional().describe("When they come again. Default: by the endpoint's retry schedule."),
    }),
    response: outcome,
    handle: ({ params, body }, { sender }) => sender.pull.release({ ...params, ...body }),
  }),
  route({
    ...shared,
    name: 'extendPulledEvents',
    summary: 'Extend the leases of events that were read',
    path: `${PATH}/extend`,
    body: answer.extend({ leaseSeconds }),
    response: outcome,
    handle: ({ params, body }, { sender }) => sender.pull.extend({ ...params, ...body }),
  }),
];
